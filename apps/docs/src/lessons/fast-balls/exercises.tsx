import {
  type CircleShape,
  explainSweep,
  type Rect,
  type SceneBall,
  sweep,
  type Vec,
  vec,
} from '@carom/core';
import {
  Circle,
  Construction,
  Contact,
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  Label,
  Line,
  Point,
  snapToGrid,
  SweptBand,
} from '@carom/react';
import { choicesOf } from '../../parts/choices.ts';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { Move } from '../../parts/Move.tsx';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 130 };

function gap(pick: PickWords): ExerciseProps {
  const ball: SceneBall = { center: { x: 34, y: 100 }, radius: 14, velocity: { x: 240, y: -70 } };
  const peg: CircleShape = { kind: 'circle', center: { x: 178.9, y: 96.3 }, radius: 21 };
  const step = stepOf(explainSweep(ball, ball.velocity, peg), 'compare');
  const [vn, reach] = [shown(step.values.vn), shown(step.values.reach)];
  const words = pick({
    en: {
      question: `The ball’s radius is ${ball.radius} and the peg’s is ${peg.radius}. The line of the move passes ${vn} from the peg’s centre. What happens?`,
      choices: {
        hits: ['It hits', 'Compare the gap with R + r. A hit needs the gap to be the shorter.'],
        grazes: ['It grazes', 'A graze needs the gap and R + r to be exactly equal.'],
        misses: ['It misses', 'Add both radii before you compare.'],
      },
      explanation: `The gap is ${vn}, and the reach only ${reach}.`,
    },
    zh: {
      question: `小球半径为 ${ball.radius}，圆桩半径为 ${peg.radius}，圆心到路线的距离是 ${vn}。结果会怎样？`,
      choices: {
        hits: ['撞上', '把最近距离和 R + r 比一比：最近距离更短，才会撞上。'],
        grazes: ['擦过', '最近距离与 R + r 恰好相等，才是擦过。'],
        misses: ['错过', '先把两个半径加起来，再作比较。'],
      },
      explanation: `最近距离是 ${vn}，而接触距离只有 ${reach}。`,
    },
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: step.reason === 'wide' ? 'misses' : step.reason === 'graze' ? 'grazes' : 'hits',
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ ...VIEW, height: 140 }}>
        {revealed && <SweptBand {...ball} motion={ball.velocity} />}
        <Circle {...peg} fillOpacity={0.08} />
        <Move ball={ball} />
        {revealed && <Construction steps={step} />}
      </Figure>
    ),
  };
}

function time(pick: PickWords): ExerciseProps {
  const ball: SceneBall = { center: { x: 50, y: 48 }, radius: 14, velocity: { x: 200, y: 0 } };
  const peg: CircleShape = { kind: 'circle', center: { x: 170, y: 72 }, radius: 26 };
  const working = explainSweep(ball, ball.velocity, peg);
  const { along, v } = stepOf(working, 'range').values;
  const { reach, vn, moveBack } = stepOf(working, 'triangle').values;
  const [t, back] = [working.hit?.t ?? NaN, moveBack ?? NaN];
  const root = `moveBack = √(${shown(reach)}² − ${shown(vn)}²) = ${shown(back)}`;
  const ratio = `t = (${shown(along)} − ${shown(back)}) / ${shown(v)} = ${shown(t, 2)}`;
  const words = pick({
    en: {
      question: `This move is ${shown(v)} long. The peg’s centre lies ${shown(along)} along it and ${shown(vn)} to the side, and the reach is ${shown(reach)}. When does the ball hit?`,
      closest: 'That is when the ball passes closest, at p₂. It touched earlier, so step back.',
      far: 'That is where the ball comes out on the far side. Step back from p₂, not forward.',
      distance: 'That is the distance travelled. Divide it by the length of the move.',
      headOn: 'You stepped back the whole reach, which is right only head on. Use the triangle.',
      hint: 'It takes three steps: find moveBack, take it from along, and divide by |v|.',
      explanation: `${root}, so ${ratio}.`,
    },
    zh: {
      question: `位移长 ${shown(v)}。圆心在前方 ${shown(along)}、偏离路线 ${shown(vn)} 的地方，R + r 等于 ${shown(reach)}。小球在什么时刻撞上？`,
      closest: '这是小球到达 p₂、离圆心最近的时刻。接触发生得更早，还要往回退。',
      far: '这是小球从另一侧穿出的时刻。要从 p₂ 后退，而不是前进。',
      distance: '这是走过的距离，还要除以位移的长度。',
      headOn: '只有正对圆心撞上去，后退的距离才等于 R + r。这里要用勾股定理。',
      hint: '分三步：先求 moveBack，再用 along 减去它，最后除以 |v|。',
      explanation: `${root}，所以 ${ratio}。`,
    },
  });
  const p2 = vec.addScaled(ball.center, ball.velocity, along / v);
  return {
    kind: 'number',
    question: words.question,
    label: 't =',
    answer: t,
    mistakes: [
      { value: along / v, hint: words.closest },
      { value: (along + back) / v, hint: words.far },
      { value: t * v, hint: words.distance },
      { value: (along - reach) / v, hint: words.headOn },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ ...VIEW, y: 8, height: 110 }}>
        <Circle {...peg} fillOpacity={0.08} />
        <Move ball={ball} />
        <Point at={peg.center} color="obstacle" />
        {revealed ? (
          <>
            <Contact hit={working.hit} radius={ball.radius} normals={false} />
            <Construction steps={stepOf(working, 'triangle')} />
          </>
        ) : (
          <>
            <Line points={[ball.center, p2]} color="teal" strokeWidth={3} label={shown(along)} />
            <Line points={[p2, peg.center]} color="purple" strokeWidth={2} />
            <Label
              at={vec.lerp(p2, peg.center, 0.6)}
              toward={{ x: 1, y: 0 }}
              text={shown(vn)}
              color="purple"
            />
          </>
        )}
      </Figure>
    ),
  };
}

function lastMoment(pick: PickWords): DragExerciseProps<Vec> {
  const ball = { center: { x: 40, y: 52 }, radius: 14 };
  const peg: CircleShape = { kind: 'circle', center: { x: 188, y: 76 }, radius: 26 };
  const LATE = 0.95;
  const words = pick({
    en: {
      question: `Drag the green ring so that the ball hits at the last moment of the frame, with t between ${LATE} and 1.`,
      early: (t: string) =>
        `It hits too early, at t = ${t}. A shorter move makes the same distance a larger fraction.`,
      short: 'The aim is good, but the move ends before the ball gets there, so t is above 1.',
      wide: 'The ball goes wide of the peg. Aim closer to its centre.',
      explanation: 'At t = 1 the green ball just touches the peg: p₃ and p₁ are the same place.',
    },
    zh: {
      question: `拖动绿色圆环，让小球在这一帧的最后关头撞上，也就是 t 在 ${LATE} 和 1 之间。`,
      early: (t: string) => `撞得太早了，t = ${t}。位移短一些，同样的距离所占的比例就更大。`,
      short: '方向没问题，可是还没走到，这一帧就结束了，t 大于 1。',
      wide: '小球偏出去了，往圆心的方向瞄一瞄。',
      explanation: 't = 1 时，绿色的球恰好与圆桩相切，p₃ 与 p₁ 重合。',
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 230, y: 0 },
    answer: { x: 118, y: 0 },
    judge: (move) => {
      const { hit, candidates } = explainSweep(ball, move, peg);
      if (hit) return hit.t >= LATE || words.early(shown(hit.t, 2));
      return candidates[0]?.reason === 'beyond' ? words.short : words.wide;
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={{ ...VIEW, height: 120 }}>
        <Circle {...peg} />
        <Move ball={{ ...ball, velocity: value }} />
        {revealed && <Contact hit={sweep(ball, value, peg)} radius={ball.radius} normals={false} />}
        <NamedHandle
          of="move"
          origin={ball.center}
          value={value}
          onChange={onChange}
          constrain={snapToGrid(2)}
          step={2}
        />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('fast-balls', { gap, time, lastMoment });
