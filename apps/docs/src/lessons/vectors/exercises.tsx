import { type Rect, type Vec, vec } from '@carom/core';
import {
  Angle,
  Ball,
  type DragExerciseProps,
  type ExerciseChoice,
  type ExerciseProps,
  Figure,
  Label,
  Line,
  Point,
  Vector,
} from '@carom/react';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { onPaper, ORIGIN, pair } from '../../parts/graph-paper.ts';
import { Legs } from '../../parts/Legs.tsx';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';

const VIEW: Rect = { x: -2, y: -1, width: 20, height: 9.6 };

function distance(pick: PickWords): ExerciseProps {
  const [from, to] = [
    { x: 2, y: 7 },
    { x: 14, y: 2 },
  ];
  const move = vec.sub(to, from);
  const [across, up] = [Math.abs(move.x), Math.abs(move.y)];
  const root = `√(${across}² + ${up}²) = ${shown(vec.length(move))}`;
  const words = pick({
    en: {
      question: `A ball goes in a straight line from ${pair(from)} to ${pair(to)}. How far does it travel?`,
      label: 'Distance',
      corner: 'That is the way round the corner. The arrow cuts across, so it is shorter.',
      added:
        'You added the two numbers of the move. Square them first, and take the root at the end.',
      squared: 'That is the length squared. Take its square root.',
      sign: 'The square of a negative number is positive, so add both squares.',
      place: 'That is how far the end is from (0, 0). Subtract the start first.',
      hint: 'Find the move first, as end minus start. Then use Pythagoras.',
      explanation: `The move is ${pair(move)}, and its length is ${root}.`,
    },
    zh: {
      question: `小球沿直线从 ${pair(from)} 走到 ${pair(to)}，一共走了多远？`,
      label: '距离',
      corner: '这是先横后竖、绕过拐角的路程。箭头走的是斜边，应该更短。',
      added: '不能把两个坐标直接相加。要先平方，再相加，最后开方。',
      squared: '这是长度的平方，还差一步开方。',
      sign: '负数的平方是正数，两个平方应该相加。',
      place: '这是终点到原点的距离。要先减去起点的坐标。',
      hint: '先用终点减起点求出位移，再用勾股定理。',
      explanation: `位移是 ${pair(move)}，长度是 ${root}。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    label: words.label,
    answer: vec.length(move),
    mistakes: [
      { value: across + up, hint: words.corner },
      { value: move.x + move.y, hint: words.added },
      { value: vec.dot(move, move), hint: words.squared },
      { value: Math.sqrt(across ** 2 - up ** 2), hint: words.sign },
      { value: vec.length(to), hint: words.place },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={VIEW} grid={1} axes>
        <Ball center={from} radius={0.6} />
        <Ball center={to} radius={0.6} variant="end" />
        {revealed && <Legs from={from} by={move} />}
        <Vector from={from} to={to} label={revealed ? shown(vec.length(move)) : '?'} />
      </Figure>
    ),
  };
}

function aim(pick: PickWords): DragExerciseProps<Vec> {
  const [from, target] = [
    { x: 3, y: 2 },
    { x: 11, y: 8 },
  ];
  const SPEED = 5;
  const way = vec.sub(target, from);
  const answer = vec.scale(way, SPEED / vec.length(way));
  const words = pick({
    en: {
      question: `This ball is to head straight for the cross, at ${SPEED} squares a frame. Drag the green ring to show its first move.`,
      away: 'That gets no nearer to the cross. The way there is the cross minus the ball.',
      speed: (length: string) =>
        `The direction is right, but this move is ${length} long. Scale it to ${SPEED}.`,
      off: `That goes past the cross. The whole way there is ${pair(way)}, so keep those proportions.`,
      explanation: `The way there is ${pair(way)}, which is ${shown(vec.length(way))} long. So the direction is ${pair(vec.unit(way))}, and ${SPEED} times that is ${pair(answer)}.`,
    },
    zh: {
      question: `要让小球正对着叉号前进，每帧走 ${SPEED} 格。拖动绿色圆环，画出它第一帧的位移。`,
      away: '这样不会靠近叉号。用叉号的坐标减去小球的坐标，才是该走的方向。',
      speed: (length: string) => `方向对了，但这个位移的长度是 ${length}，要把它缩放到 ${SPEED}。`,
      off: `方向偏了。从小球到叉号的向量是 ${pair(way)}，横竖两步要保持这个比例。`,
      explanation: `从小球到叉号的向量是 ${pair(way)}，长度为 ${shown(vec.length(way))}，所以单位向量是 ${pair(vec.unit(way))}，再乘 ${SPEED} 就得到 ${pair(answer)}。`,
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 5, y: 0 },
    answer,
    judge: (move) => {
      if (vec.distance(move, answer) < 1e-9) return true;
      if (vec.dot(move, way) <= 0) return words.away;
      return vec.cross(move, way) === 0 ? words.speed(shown(vec.length(move), 2)) : words.off;
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={VIEW} grid={1} axes status={`v = ${pair(value)}`}>
        {revealed && (
          <Line points={[from, vec.addScaled(from, vec.unit(value), 30)]} dash="dotted" />
        )}
        <Point at={target} symbol="cross" color="purple" />
        <Ball center={from} radius={0.6} />
        <Vector from={from} to={vec.add(from, value)} label="v" />
        <NamedHandle
          of="move"
          origin={from}
          value={value}
          onChange={onChange}
          constrain={onPaper(VIEW)}
          step={1}
        />
      </Figure>
    ),
  };
}

function normal(pick: PickWords): ExerciseProps {
  const v = { x: 3, y: -1 };
  const left = vec.leftNormal(v);
  const words = pick({
    en: {
      question: `A ball moves by ${pair(v)}. Which vector points straight out to its left?`,
      swapped: 'Swapping alone mirrors the arrow. One of the signs must change too.',
      reversed:
        'Changing both signs turns the arrow right round. A quarter turn swaps the numbers.',
      right: 'That is at right angles, but on the right. Remember that y points down.',
      explanation: `Swap the numbers to get ${pair({ x: v.y, y: v.x })}, and then change the sign of the second.`,
    },
    zh: {
      question: `小球的位移是 ${pair(v)}。下面哪个向量指向它的正左方？`,
      swapped: '只交换坐标，得到的是镜像，还要改变其中一个的符号。',
      reversed: '两个坐标都变号，箭头就掉头了。转 90° 需要交换坐标。',
      right: '它确实垂直，不过在右边。别忘了 y 轴是朝下的。',
      explanation: `先交换坐标，得到 ${pair({ x: v.y, y: v.x })}，再把第二个数变号。`,
    },
  });
  const choice = (to: Vec, hint?: string): ExerciseChoice => ({
    value: pair(to),
    label: pair(to),
    hint,
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: [
      choice({ x: v.y, y: v.x }, words.swapped),
      choice(vec.scale(left, -1), words.right),
      choice(left),
      choice(vec.scale(v, -1), words.reversed),
    ],
    answer: pair(left),
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: -6, y: -3.7, width: 14, height: 5 }} grid={1}>
        <Ball center={ORIGIN} radius={0.5} />
        <Vector from={ORIGIN} to={v} label="v" />
        {revealed && (
          <>
            <Angle at={ORIGIN} from={v} to={left} color="purple" />
            <Vector from={ORIGIN} to={left} color="purple" />
            <Label at={left} toward={{ x: -1, y: 0 }} text={pair(left)} color="purple" />
          </>
        )}
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('vectors', { distance, aim, normal });
