import { type CircleShape, explainSweep, sweep, type Vec, vec } from '@carom/core';
import { Ball, Circle, Contact, type DragExerciseProps, type ExerciseProps } from '@carom/react';
import { Figure, Handle, snapToGrid, Vector } from '@carom/react';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';
import { power, scientific } from './scenes.ts';
import { schoolbook } from './schoolbook.ts';

function creep(pick: PickWords): ExerciseProps {
  const [exponent, step, frames] = [54, 1.5, 100];
  const start = { x: 2 ** exponent, y: 0 };
  const spacing = start.x * Number.EPSILON;
  let center: Vec = start;
  for (let frame = 0; frame < frames; frame++) center = vec.add(center, { x: step, y: 0 });
  const words = pick({
    en: {
      question: `A ball is at x = ${power(2, exponent)}, where numbers are ${spacing} apart. Each frame adds ${step} to x. How far has it gone after ${frames} frames?`,
      paper:
        'That is the answer on paper. But x is rounded after every frame, not once at the end.',
      up: `A sum goes to the nearest number, not to the next one up. Is ${step} nearer to 0 or to ${spacing}?`,
      explanation: `Each sum is rounded straight back to where it began. The ball has a velocity, and never moves.`,
    },
    zh: {
      question: `小球位于 x = ${power(2, exponent)}，那里相邻的两个数相差 ${spacing}。每一帧给 x 加上 ${step}，${frames} 帧之后它走了多远？`,
      paper: '这是纸面上的答案。可是 x 每一帧都要舍入，而不是最后才舍入一次。',
      up: `和会舍入到最近的数，而不是一律向上取。${step} 离 0 近，还是离 ${spacing} 近？`,
      explanation: '每次加完，都被舍回了原处。小球明明有速度，却永远动不了。',
    },
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: [
      { value: '0', label: '0' },
      { value: `${step * frames}`, label: `${step * frames}`, hint: words.paper },
      { value: `${spacing * frames}`, label: `${spacing * frames}`, hint: words.up },
    ],
    answer: `${vec.distance(center, start)}`,
    explanation: words.explanation,
  };
}

function escape(pick: PickWords): DragExerciseProps<Vec> {
  const ball = { center: { x: 150, y: 76 }, radius: 18 };
  const pegs: CircleShape[] = [
    { kind: 'circle', center: { x: 102, y: 82 }, radius: 34 },
    { kind: 'circle', center: { x: 184, y: 100 }, radius: 27 },
  ];
  const words = pick({
    en: {
      question:
        'This ball overlaps both pegs. Drag the green ring to a move that the sweep lets go.',
      handle: 'The ball’s move',
      still: 'The ball has to move, or it is still stuck.',
      both: 'That goes deeper into both pegs. Try the opposite way.',
      sides: ['left', 'right'],
      one: (side?: string) =>
        `That leaves one peg, but goes deeper into the one on the ${side}. You need v · n ≥ 0 for both.`,
      explanation:
        'Each peg forbids half of all directions. What is left is a wedge, and any move in it is free.',
    },
    zh: {
      question: '这个小球同时陷在两个圆桩里。拖动绿色圆环，找一个扫掠检测会放行的位移。',
      handle: '小球的位移',
      still: '小球得动起来，不然还是卡在原地。',
      both: '这样在两个圆桩里都陷得更深了，试试反方向。',
      sides: ['左', '右'],
      one: (side?: string) => `离开了一个，却在${side}边的圆桩里陷得更深。两处都要满足 v · n ≥ 0。`,
      explanation: '每个圆桩都挡住了一半的方向，剩下的是一个扇形，朝其中任何方向走都会放行。',
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 56, y: -14 },
    answer: { x: 20, y: -56 },
    judge: (move) => {
      if (vec.length(move) === 0) return words.still;
      const contacts = sweep(ball, move, pegs)?.contacts;
      if (!contacts) return true;
      return contacts.length > 1 ? words.both : words.one(words.sides[contacts[0].index]);
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 136 }}>
        {pegs.map((peg, index) => (
          <Circle key={index} {...peg} fillOpacity={0.08} />
        ))}
        <Ball {...ball} />
        <Vector from={ball.center} to={vec.add(ball.center, value)} label="v" />
        {revealed && <Contact hit={sweep(ball, value, pegs)} />}
        <Handle
          name="move"
          label={words.handle}
          color="end"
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

function distant(pick: PickWords): ExerciseProps {
  const distance = 1e9;
  const ball = { center: { x: -distance, y: 15 }, radius: 10 };
  const peg: CircleShape = { kind: 'circle', center: { x: 0, y: 0 }, radius: 15 };
  const v = { x: 2 * distance, y: 0 };
  const { reach, vn, moveBack } = stepOf(explainSweep(ball, v, peg), 'triangle').values;
  const back = moveBack ?? NaN;
  const wrong = distance - (schoolbook(ball, v, peg) ?? NaN) * v.x;
  const sum = `√((${reach} − ${vn})(${reach} + ${vn})) = ${shown(back)}`;
  const words = pick({
    en: {
      question: `A ball starts ${scientific(distance)} from a peg. Its line passes ${vn} from the peg’s centre, and R + r is ${reach}. The quadratic formula says that it touches ${shown(wrong, 2)} before p₂. What is the true distance?`,
      formula:
        'That is the formula’s answer, and rounding has spoilt it. Use only the two small numbers.',
      squared: 'That is moveBack squared. Take the root.',
      linear: 'The sides of a right triangle subtract as squares.',
      added: 'R + r is the long side, so subtract the squares.',
      hint: 'The distance to the peg does not come into it. Use the right triangle.',
      explanation: `moveBack = ${sum}, from any distance. You have just beaten the computer with a better formula.`,
    },
    zh: {
      question: `小球从 ${scientific(distance)} 之外飞向圆桩，圆心到路线的距离是 ${vn}，R + r 等于 ${reach}。求根公式算出接触位置在 p₂ 之前 ${shown(wrong, 2)} 处。正确的距离是多少？`,
      formula: '这是求根公式的结果，已经被舍入误差污染了。只用那两个小的数来算。',
      squared: '这是 moveBack 的平方，还要开方。',
      linear: '直角三角形的边，要平方之后再相减。',
      added: 'R + r 是斜边，两个平方应该相减。',
      hint: '答案与起点有多远无关，用那个直角三角形。',
      explanation: `moveBack = ${sum}，起点再远也一样。换一个好公式，心算就胜过了计算机。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    label: 'moveBack =',
    answer: back,
    mistakes: [
      { value: wrong, hint: words.formula },
      { value: back ** 2, hint: words.squared },
      { value: reach - vn, hint: words.linear },
      { value: Math.hypot(reach, vn), hint: words.added },
    ],
    hint: words.hint,
    explanation: words.explanation,
  };
}

export const EXERCISES = exercisesOf('floating-point', { creep, escape, distant });
