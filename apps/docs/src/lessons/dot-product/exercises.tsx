import { type CircleShape, explainSweep, type Rect, type Vec, vec } from '@carom/core';
import {
  Angle,
  Ball,
  Circle,
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  Label,
  Line,
  Vector,
} from '@carom/react';
import { choicesOf } from '../../parts/choices.ts';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { factor, onPaper, ORIGIN, pair } from '../../parts/graph-paper.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { stepOf } from '../../parts/steps.ts';

const BALL = { center: ORIGIN, radius: 0.5 };
const pegAt = (center: Vec): CircleShape => ({ kind: 'circle', center, radius: 0.5 });
const products = (a: Vec, b: Vec): string =>
  `${factor(a.x)} × ${factor(b.x)} + ${factor(a.y)} × ${factor(b.y)} = ${shown(vec.dot(a, b))}`;

/** How far along a move from the origin the solver finds a point. */
function alongOf(point: Vec, move: Vec): number {
  return stepOf(explainSweep(BALL, move, pegAt(point)), 'range').values.along;
}

function shadow(pick: PickWords): ExerciseProps {
  const [a, b] = [
    { x: 7, y: -1 },
    { x: 8, y: 6 },
  ];
  const along = alongOf(a, b);
  const [dot, length] = [vec.dot(a, b), vec.length(b)];
  const words = pick({
    en: {
      question: `How long is the shadow of a = ${pair(a)} on the line of b = ${pair(b)}?`,
      label: 'Shadow',
      undivided: 'That is a · b. But b is no unit vector, so divide by its length.',
      fraction: 'That is the shadow as a fraction of b. Divide by |b| once, not twice.',
      swapped:
        'That is the shadow of b on a. Divide by the length of the vector that the shadow falls on.',
      sign: 'Mind the sign: the second product is negative.',
      hint: 'Multiply x by x and y by y, add, and divide by |b|.',
      explanation: `a · b = ${products(a, b)}, and |b| = ${shown(length)}, so the shadow is ${shown(along)} long.`,
    },
    zh: {
      question: `a = ${pair(a)} 在 b = ${pair(b)} 方向上的影子有多长？`,
      label: '影长',
      undivided: '这是 a · b。b 不是单位向量，所以还要除以它的长度。',
      fraction: '这是影子占 b 的比例。|b| 只需除一次。',
      swapped: '这是 b 在 a 上的影子。影子落在谁身上，就除以谁的长度。',
      sign: '注意符号：第二个乘积是负的。',
      hint: '对应坐标相乘，再相加，最后除以 |b|。',
      explanation: `a · b = ${products(a, b)}，|b| = ${shown(length)}，所以影长是 ${shown(along)}。`,
    },
  });
  const foot = vec.scale(b, along / length);
  return {
    kind: 'number',
    question: words.question,
    label: words.label,
    answer: along,
    mistakes: [
      { value: dot, hint: words.undivided },
      { value: along / length, hint: words.fraction },
      { value: dot / vec.length(a), hint: words.swapped },
      { value: alongOf({ x: a.x, y: -a.y }, b), hint: words.sign },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: -6, y: -1.8, width: 20, height: 8.6 }} grid={1}>
        <Opens
          scene={{
            version: 1,
            balls: [{ center: ORIGIN, radius: 0.5, velocity: a }],
            obstacles: [{ kind: 'segment', start: ORIGIN, end: b }],
          }}
        />
        <Line points={[a, foot]} dash="dashed" />
        <Angle at={foot} from={ORIGIN} to={a} color="muted" />
        <Vector from={ORIGIN} to={b} color="obstacle" />
        <Label at={b} toward={{ x: 1, y: 0 }} text="b" color="obstacle" />
        <Line
          points={[foot, ORIGIN]}
          color="teal"
          strokeWidth={5}
          label={revealed ? shown(along) : '?'}
        />
        <Vector from={ORIGIN} to={a} label="a" />
      </Figure>
    ),
  };
}

function nearer(pick: PickWords): ExerciseProps {
  const [from, move, peg] = [
    { x: 4, y: 4 },
    { x: 5, y: -3 },
    { x: 6, y: 8 },
  ];
  const vc = vec.sub(peg, from);
  const along = alongOf(vc, move);
  const words = pick({
    en: {
      question: `A ball at ${pair(from)} sets off along v = ${pair(move)}. There is a peg at ${pair(peg)}. At first, is the ball getting nearer to it?`,
      choices: {
        nearer: [
          'Nearer',
          'It does move right, towards the peg’s side. But it also moves up. Work out vc · v, where vc is the peg minus the ball.',
        ],
        level: ['Neither', 'It is close to a right angle, but the dot product is not quite 0.'],
        further: ['Further away', 'Work out vc · v, and look at its sign.'],
      },
      explanation: `vc = ${pair(vc)}, so vc · v = ${products(vc, move)}. The peg is just behind the dashed line.`,
    },
    zh: {
      question: `小球从 ${pair(from)} 出发，位移是 v = ${pair(move)}，圆桩在 ${pair(peg)}。刚出发时，小球是在靠近圆桩，还是在远离？`,
      choices: {
        nearer: [
          '靠近',
          '它确实在向右走，可同时也在向上走。用圆桩的坐标减去小球的坐标得到 vc，再算 vc · v。',
        ],
        level: ['都不是', '夹角很接近直角，但数量积并不等于 0。'],
        further: ['远离', '算一算 vc · v，看它的正负。'],
      },
      explanation: `vc = ${pair(vc)}，所以 vc · v = ${products(vc, move)}。圆桩刚好落在虚线后面。`,
    },
  });
  const side = vec.leftNormal(move);
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: along > 0 ? 'nearer' : along < 0 ? 'further' : 'level',
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: -5, y: -0.6, width: 22, height: 9.8 }} grid={1} axes>
        {revealed && (
          <Line
            points={[vec.addScaled(from, side, -2), vec.addScaled(from, side, 2)]}
            color="purple"
            dash="dashed"
          />
        )}
        <Circle {...pegAt(peg)} />
        <Ball {...BALL} center={from} />
        {revealed && <Vector from={from} to={peg} color="obstacle" strokeWidth={1.5} label="vc" />}
        <Vector from={from} to={vec.add(from, move)} label="v" />
      </Figure>
    ),
  };
}

function place(pick: PickWords): DragExerciseProps<Vec> {
  const view: Rect = { x: -4, y: -1.8, width: 18, height: 8.6 };
  const move = { x: 8, y: 6 };
  const [ALONG, LEFT] = [5, 2.5];
  const u = vec.unit(move);
  const n = vec.leftNormal(u);
  const answer = vec.addScaled(vec.scale(u, ALONG), n, LEFT);
  const sum = `${ALONG} × ${pair(u)} + ${LEFT} × ${pair(n)} = ${pair(answer)}`;
  const words = pick({
    en: {
      question: `The ball is at (0, 0), and v = ${pair(move)}. Put the peg ${ALONG} along the move and ${LEFT} to its left.`,
      along: (along: string) =>
        `The peg’s shadow on the move is ${along}. Measure along the arrow, not along the grid.`,
      side: 'The shadow is right, but the peg is not on the left. Face along the arrow: its left is up the screen.',
      across: (left: string) =>
        `The shadow is right, but the peg is ${left} to the left. Move it at right angles to v, and the shadow will stay.`,
      explanation: `Go ${ALONG} along the unit vector, and then ${LEFT} along its left normal: ${sum}.`,
    },
    zh: {
      question: `小球在 (0, 0)，v = ${pair(move)}。把圆桩放到沿位移方向前进 ${ALONG}、再向左 ${LEFT} 的位置。`,
      along: (along: string) => `圆桩在位移上的影长是 ${along}。要顺着箭头量，不是顺着格子量。`,
      side: '影长对了，但圆桩不在左侧。面朝箭头的方向，左手边是屏幕的上方。',
      across: (left: string) =>
        `影长对了，但圆桩向左偏了 ${left}。沿垂直于 v 的方向移动它，影子就不会变。`,
      explanation: `先沿单位向量走 ${ALONG}，再沿左法向量走 ${LEFT}：${sum}。`,
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 9, y: 1 },
    answer,
    judge: (peg) => {
      const [along, left] = [alongOf(peg, move), vec.dot(peg, n)];
      if (Math.abs(along - ALONG) > 0.05) return words.along(shown(along));
      if (left < 0.05) return words.side;
      return Math.abs(left - LEFT) <= 0.05 || words.across(shown(left));
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => {
      const foot = vec.scale(u, alongOf(value, move));
      return (
        <Figure view={view} grid={1} status={`c = ${pair(value)}`}>
          <Circle {...pegAt(value)} />
          <Ball {...BALL} />
          <Vector from={ORIGIN} to={move} />
          <Label at={move} toward={{ x: 1, y: 0 }} text="v" />
          {revealed && (
            <>
              <Line
                points={[foot, ORIGIN]}
                color="teal"
                strokeWidth={5}
                label={shown(alongOf(value, move))}
              />
              <Line
                points={[value, foot]}
                color="purple"
                strokeWidth={2}
                label={shown(vec.distance(foot, value))}
              />
            </>
          )}
          <NamedHandle
            of="peg"
            value={value}
            onChange={onChange}
            constrain={onPaper(view, 0.5)}
            grabRadius={0.5}
            step={0.5}
          />
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('dot-product', { shadow, nearer, place });
