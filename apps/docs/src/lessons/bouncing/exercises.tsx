import {
  type CircleShape,
  type Scene,
  type SegmentShape,
  sweep,
  trace,
  type Vec,
  vec,
} from '@carom/core';
import { Ball, BouncePath, Circle, Direction, type DragExerciseProps } from '@carom/react';
import { type ExerciseProps, Figure, Handle, Label, Line, Segment, Vector } from '@carom/react';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { NamedBall, Paths } from './NamedBall.tsx';
import { run, sceneOf, velocityOf } from './run.ts';

const AT_REST: Vec = { x: 0, y: 0 };
const pair = ({ x, y }: Vec): string => `(${shown(x)}, ${shown(y)})`;

function ramp(pick: PickWords): ExerciseProps {
  const ball = { center: { x: 70, y: 62 }, radius: 12 };
  const wall: SegmentShape = { kind: 'segment', start: { x: 154, y: 110 }, end: { x: 226, y: 14 } };
  const [v, e, seconds] = [{ x: 50, y: 0 }, 0.5, 3.6];
  const traced = (restitution: number): ReturnType<typeof trace> =>
    trace(ball, vec.scale(v, seconds), wall, { restitution });
  const after = (restitution: number): Vec => vec.scale(traced(restitution).motion, 1 / seconds);
  const n = traced(e).hits[0]?.contacts[0].normal ?? AT_REST;
  const closing = -vec.dot(v, n);
  const push = shown((1 + e) * closing);
  const words = pick({
    en: {
      question: `A ball with v = ${pair(v)} meets a wall whose normal is n = ${pair(n)}, and e is ${e}. What is the x part of its velocity afterwards?`,
      elastic: 'That is the perfect bounce, with a push of 2u. Here the push is (1 + e)u.',
      stopped: 'That push only stops the ball sinking. It needs e times as much again to leave.',
      onlyE: 'You pushed by e × u. The wall must first cancel u, so the push is (1 + e)u.',
      whole: 'You scaled the whole reflected velocity by e. The part along the wall is not slowed.',
      sign: 'You pushed the ball into the wall. The closing speed is u = −v · n, which is positive.',
      flipped: 'Flipping x works only for an upright wall. This one pushes along n.',
      hint: 'Find u = −v · n, then add (1 + e)u times n to v.',
      explanation: `u = ${shown(closing)}, so the push is ${push}, and v′ = v + ${push}n = ${pair(after(e))}.`,
    },
    zh: {
      question: `小球以 v = ${pair(v)} 撞上一面墙，墙的法向量是 n = ${pair(n)}，e 为 ${e}。碰后速度的 x 分量是多少？`,
      elastic: '这是完全弹性的结果，推了 2u。这里应该推 (1 + e)u。',
      stopped: '这样推只够让小球不再深入，还要再多推 e 倍，它才会弹开。',
      onlyE: '你只推了 e × u。墙得先把 u 抵消掉，所以一共要推 (1 + e)u。',
      whole: '你把反射后的整个速度都乘了 e。沿墙的分量是不会变慢的。',
      sign: '你把小球往墙里推了。接近速度 u = −v · n，应该是正数。',
      flipped: '只有竖直的墙，才能直接把 x 分量反向。这面墙是沿 n 推的。',
      hint: '先求 u = −v · n，再给 v 加上 n 的 (1 + e)u 倍。',
      explanation: `u = ${shown(closing)}，所以要推 ${push}，v′ = v + ${push}n = ${pair(after(e))}。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    label: 'x =',
    answer: after(e).x,
    mistakes: [
      { value: after(1).x, hint: words.elastic },
      { value: after(0).x, hint: words.stopped },
      { value: v.x + e * closing * n.x, hint: words.onlyE },
      { value: e * after(1).x, hint: words.whole },
      { value: 2 * v.x - after(e).x, hint: words.sign },
      { value: -e * v.x, hint: words.flipped },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 118 }}>
        <Segment {...wall} />
        <Ball {...ball} />
        {revealed && <BouncePath trace={traced(e)} />}
        <Vector from={ball.center} to={vec.add(ball.center, v)} label="v" />
        <Direction at={vec.lerp(wall.start, wall.end, 0.1)} direction={n} label="n" />
      </Figure>
    ),
  };
}

function heavy(pick: PickWords): ExerciseProps {
  const [speed, mass] = [30, 1000];
  const scene = sceneOf(
    { center: { x: 40, y: 44 }, radius: 26, velocity: { x: speed, y: 0 }, mass },
    { center: { x: 132, y: 44 }, radius: 6, velocity: AT_REST },
  );
  const result = run(scene, 4.4);
  const [a, b] = [velocityOf(result, 0).x, velocityOf(result, 1).x];
  const words = pick({
    en: {
      question: `A is ${mass} times as heavy as B, and runs into it at ${speed}. With e = 1, about how fast does B leave?`,
      same: 'Then they would travel on together, as they do at e = 0. At e = 1 they must part.',
      all: 'That would take all of A’s momentum. But they part only as fast as they closed.',
      explanation: `A hardly notices, and goes on at ${shown(a, 2)}. They part at ${speed}, so B leaves at ${shown(b, 2)}. No mass can make it more than double.`,
    },
    zh: {
      question: `A 的质量是 B 的 ${mass} 倍，以 ${speed} 的速度撞上 B。e = 1 时，B 的速度大约是多少？`,
      same: '那样两球就一起走了，这是 e = 0 的情形。e = 1 时，它们必须分开。',
      all: '那得拿走 A 的全部动量。可是两球分离的速度，只能等于接近的速度。',
      explanation: `A 几乎不受影响，仍以 ${shown(a, 2)} 前进。分离速度是 ${speed}，所以 B 的速度是 ${shown(b, 2)}。A 再重，也超不过两倍。`,
    },
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: [
      { value: '1', label: `${speed}`, hint: words.same },
      { value: '2', label: `${2 * speed}` },
      { value: `${mass}`, label: `${mass * speed}`, hint: words.all },
    ],
    answer: `${Math.round(b / speed)}`,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 80 }}>
        <Opens scene={scene} />
        {revealed && <Paths of={result} />}
        {scene.balls.map((ball, index) => (
          <NamedBall key={index} ball={ball} index={index} />
        ))}
        <Vector from={{ x: 40, y: 44 }} to={{ x: 40 + speed * 1.5, y: 44 }} />
      </Figure>
    ),
  };
}

function pot(pick: PickWords): DragExerciseProps<Vec> {
  const cue = { center: { x: 36, y: 56 }, radius: 12 };
  const target = { center: { x: 160, y: 80 }, radius: 12, velocity: AT_REST };
  const pocket: CircleShape = { kind: 'circle', center: { x: 262, y: 28 }, radius: 16 };
  const toPocket = vec.sub(pocket.center, target.center);
  const aimedAt = (aim: Vec): Scene =>
    sceneOf({ ...cue, velocity: vec.scale(vec.unit(vec.sub(aim, cue.center)), 100) }, target);
  const shot = (aim: Vec): ReturnType<typeof run> => run(aimedAt(aim), 2.6);
  const words = pick({
    en: {
      question: 'Drag the ring to aim A, so that B heads into the pocket. The masses are equal.',
      handle: 'Where A aims',
      pocket: 'pocket',
      miss: 'A misses B altogether. Aim closer to it.',
      low: 'B passes below the pocket. It leaves along the line of the centres, so strike it lower down.',
      high: 'B passes above the pocket. You cut it too thin, so aim nearer its centre.',
      explanation:
        'B is pushed along the line of the centres, so A must arrive on the side away from the pocket. A loses all its speed along that line, and leaves at a right angle to B.',
    },
    zh: {
      question: '拖动圆环，让 A 瞄准，把 B 打向袋口。两球质量相等。',
      handle: 'A 瞄准的位置',
      pocket: '袋口',
      miss: 'A 根本没碰到 B，再瞄近一些。',
      low: 'B 从袋口下方偏出去了。它是沿连心线离开的，所以要撞它更靠下的位置。',
      high: 'B 从袋口上方偏出去了。打得太薄，往它的球心瞄一瞄。',
      explanation:
        'B 是沿连心线被推开的，所以 A 要撞在背对袋口的那一侧。A 沿连心线的速度全给了 B，于是两球离开的方向互相垂直。',
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 110, y: 70 },
    answer: vec.addScaled(target.center, vec.unit(toPocket), -cue.radius - target.radius),
    judge: (aim) => {
      const result = shot(aim);
      if (result.impacts.length === 0) return words.miss;
      const way = vec.scale(vec.unit(velocityOf(result, 1)), 300);
      if (sweep({ center: target.center, radius: 0 }, way, pocket)) return true;
      return vec.cross(toPocket, way) > 0 ? words.low : words.high;
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 140 }}>
        <Opens scene={aimedAt(value)} />
        <Circle {...pocket} color="ink" fillOpacity={0.15} strokeWidth={1} />
        <Label
          at={{ x: 262, y: 44 }}
          toward={{ x: 0, y: 1 }}
          text={words.pocket}
          color="muted"
          words
        />
        {revealed ? (
          <Paths of={shot(value)} />
        ) : (
          <Line points={[cue.center, value]} dash="dashed" />
        )}
        <NamedBall ball={cue} index={0} />
        <NamedBall ball={target} index={1} />
        <Ball center={value} radius={cue.radius} variant="ghost" />
        <Handle
          name="aim"
          label={words.handle}
          color="end"
          shape="ring"
          value={value}
          onChange={onChange}
          step={1}
        />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('bouncing', { ramp, heavy, pot });
