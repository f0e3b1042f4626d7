import { type Rect, sweep, type Vec, vec } from '@carom/core';
import {
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  Handle,
  snapToGrid,
  Vector,
} from '@carom/react';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { stepOf } from '../../parts/steps.ts';
import { Meeting, Mover } from './PairMarks.tsx';
import { asPeg, hitOf, type Pair, seenFromB } from './scenes.ts';

const STRIP: Rect = { x: 0, y: 10, width: 300, height: 80 };

function chase(pick: PickWords): ExerciseProps {
  const a = { center: { x: 30, y: 60 }, radius: 14, velocity: { x: 170, y: 0 } };
  const b = { center: { x: 140, y: 42 }, radius: 16, velocity: { x: 110, y: 0 } };
  const working = seenFromB({ a, b });
  const { t, v: w } = stepOf(working, 'range').values;
  const words = pick({
    en: {
      question: `Each frame, ball a moves ${a.velocity.x} to the right and ball b moves ${b.velocity.x}. The blue ball is in the red ball’s way. When do they collide?`,
      labels: { now: 'In this frame', later: 'In a later frame', never: 'Never' },
      hints: {
        now: 'That would be so if b waited. But b is running away: how much does ball a gain in one frame?',
        later: 'Work out w, and see how far it takes ball a.',
        never:
          'They would never meet if w were zero or pointed away from b. But ball a is the faster.',
      },
      explanation: `Ball a gains only |w| = ${shown(w)} each frame, which gives t = ${shown(t, 2)}. The figure now shows them at the end of this frame.`,
    },
    zh: {
      question: `每一帧，a 向右走 ${a.velocity.x}，b 向右走 ${b.velocity.x}。a 扫过的地方正好有 b 挡着。两球什么时候相撞？`,
      labels: { now: '就在这一帧', later: '在以后的某一帧', never: '永远不会' },
      hints: {
        now: 'b 要是原地不动，确实如此。可是它也在往前跑：a 一帧能追上多少？',
        later: '先求出 w，看看它能把 a 带多远。',
        never: '如果 w 是零向量，或者背离 b，才永远追不上。可是 a 比 b 快。',
      },
      explanation: `a 每帧只能追上 |w| = ${shown(w)}，算出 t = ${shown(t, 2)}。图中两球画在这一帧结束时的位置。`,
    },
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: (['now', 'later', 'never'] as const).map((value) => ({
      value,
      label: words.labels[value],
      hint: words.hints[value],
    })),
    answer: working.hit ? 'now' : working.candidates[0]?.reason === 'beyond' ? 'later' : 'never',
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={STRIP}>
        <Opens scene={{ version: 1, balls: [a, b], obstacles: [] }} />
        <Mover name="a" ball={a} move="v" t={Number(revealed)} />
        <Mover name="b" ball={b} move="u" t={Number(revealed)} />
      </Figure>
    ),
  };
}

function headOn(pick: PickWords): ExerciseProps {
  const a = { center: { x: 45, y: 50 }, radius: 12, velocity: { x: 120, y: 0 } };
  const b = { center: { x: 255, y: 50 }, radius: 18, velocity: { x: -80, y: 0 } };
  const hit = hitOf({ a, b });
  const { along, v: w } = stepOf(seenFromB({ a, b }), 'range').values;
  const t = hit?.t ?? NaN;
  const [gap, speedA, speedB] = [t * w, vec.length(a.velocity), vec.length(b.velocity)];
  const ratio = `t = ${shown(gap)} / ${shown(w)} = ${shown(t, 2)}`;
  const words = pick({
    en: {
      question: `Two balls of radius ${a.radius} and ${b.radius} have centres ${shown(along)} apart. They fly straight at each other: in this frame one moves ${speedA}, and the other ${speedB}. When do they collide?`,
      waits: 'That is the time if b stands still. It comes to meet ball a, so use w = v − u.',
      sign: 'You subtracted the lengths. But u points the other way, so v − u is longer than v.',
      centres:
        'That is when the centres would meet. The balls touch while the centres are R + r apart.',
      hint: 'Find the space between the two surfaces, and divide it by |w|.',
      explanation: `The space between them is ${shown(gap)}, and |w| = ${speedA} − (−${speedB}) = ${shown(w)}, so ${ratio}.`,
    },
    zh: {
      question: `两球的半径分别是 ${a.radius} 和 ${b.radius}，圆心距为 ${shown(along)}。这一帧里它们相向而行，a 走 ${speedA}，b 走 ${speedB}。两球在什么时刻相撞？`,
      waits: '这是 b 静止不动时的答案。b 也在迎面走来，要用 w = v − u。',
      sign: '你把两个长度直接相减了。u 与 v 方向相反，所以 v − u 比 v 更长。',
      centres: '这是两个圆心重合的时刻。圆心距缩小到 R + r 时，两球就已经碰上了。',
      hint: '先求两球表面之间的距离，再除以 |w|。',
      explanation: `两球表面相距 ${shown(gap)}，|w| = ${speedA} − (−${speedB}) = ${shown(w)}，所以 ${ratio}。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    label: 't =',
    answer: t,
    mistakes: [
      { value: gap / speedA, hint: words.waits },
      { value: gap / (speedA - speedB), hint: words.sign },
      { value: along / w, hint: words.centres },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={STRIP}>
        <Opens scene={{ version: 1, balls: [a, b], obstacles: [] }} />
        {revealed && <Meeting pair={{ a, b }} hit={hit} />}
        <Mover name="a" ball={a} move="v" />
        <Mover name="b" ball={b} move="u" />
      </Figure>
    ),
  };
}

function intercept(pick: PickWords): DragExerciseProps<Vec> {
  const a = { center: { x: 30, y: 130 }, radius: 10 };
  const b = { center: { x: 150, y: 24 }, radius: 12, velocity: { x: 120, y: 30 } };
  const pairWith = (velocity: Vec): Pair => ({ a: { ...a, velocity }, b });
  const words = pick({
    en: {
      question: 'Ball b is flying past. Drag the red ring so that ball a hits it in this frame.',
      handle: 'Move of ball a',
      stale:
        'You aimed at where b is now, and it will have gone. It is w that must point at b, not v.',
      short:
        'w points at b, so the course is right. But it is too short to get there in this frame.',
      wide: 'The arrow w is what b sees, and it goes wide. Try aiming at where b will be.',
      explanation:
        'To hit a moving ball, aim v ahead of it, so that w = v − u points at where it is now.',
    },
    zh: {
      question: '小球 b 正从上方飞过。拖动红色圆环，让 a 在这一帧里撞上它。',
      handle: '小球 a 的位移',
      stale: '你瞄的是 b 现在的位置，等 a 赶到，它早就走了。该对准 b 的是 w，不是 v。',
      short: 'w 对准了 b，方向没问题，只是太短，这一帧还走不到。',
      wide: '箭头 w 是 b 眼中 a 的位移，它偏出去了。试试瞄准 b 将要到达的位置。',
      explanation: '要打中运动的球，v 就得留出提前量，使 w = v − u 正好指向它现在的位置。',
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 100, y: -20 },
    answer: { x: 230, y: -80 },
    judge: (v) => {
      if (hitOf(pairWith(v))) return true;
      if (seenFromB(pairWith(v)).candidates[0]?.reason === 'beyond') return words.short;
      return sweep(a, v, asPeg(b)) ? words.stale : words.wide;
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => {
      const pair = pairWith(value);
      return (
        <Figure view={{ x: 0, y: 0, width: 300, height: 150 }}>
          <Opens scene={{ version: 1, balls: [pair.a, b], obstacles: [] }} />
          {revealed && <Meeting pair={pair} hit={hitOf(pair)} />}
          {revealed && (
            <Vector
              from={a.center}
              to={vec.add(a.center, vec.sub(value, b.velocity))}
              dash="dashed"
              label="w"
            />
          )}
          <Mover name="a" ball={pair.a} move="v" />
          <Mover name="b" ball={b} move="u" />
          <Handle
            name="balls.0.velocity"
            label={words.handle}
            color="start"
            origin={a.center}
            value={value}
            onChange={onChange}
            constrain={snapToGrid(2)}
            step={4}
          />
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('two-moving-balls', { chase, headOn, intercept });
