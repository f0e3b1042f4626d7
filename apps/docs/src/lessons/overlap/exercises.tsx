import {
  type Ball as BallData,
  type CircleShape,
  overlap,
  type Rect,
  type Vec,
  vec,
} from '@carom/core';
import {
  Ball,
  Circle,
  clampToRect,
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  Line,
  Point,
  snapToGrid,
  Vector,
} from '@carom/react';
import { choicesOf } from '../../parts/choices.ts';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { ORIGIN, pair } from '../../parts/graph-paper.ts';
import { Legs } from '../../parts/Legs.tsx';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';

function blind(pick: PickWords): ExerciseProps {
  const ball: BallData = { center: { x: 1, y: 2 }, radius: 6 };
  const peg: CircleShape = { kind: 'circle', center: { x: 13, y: 11 }, radius: 8 };
  const offset = vec.sub(peg.center, ball.center);
  const [d, reach] = [vec.length(offset), ball.radius + peg.radius];
  const words = pick({
    en: {
      question: `Now do it as the computer does, without the circles. A ball of radius ${ball.radius} is at ${pair(ball.center)}, and a peg of radius ${peg.radius} is at ${pair(peg.center)}. How do they lie?`,
      choices: {
        overlap: [
          'They overlap',
          `The steps ${offset.x} and ${offset.y} are each less than ${reach}, but that is the box test. Use the distance.`,
        ],
        touch: ['They just touch', 'It is close. Work out both d and R + r exactly.'],
        apart: ['There is a gap', 'Compare d with the sum of both radii.'],
      },
      explanation: `d = √(${offset.x}² + ${offset.y}²) = ${shown(d)}, and R + r is only ${reach}.`,
    },
    zh: {
      question: `现在像计算机那样，不看图形，只凭数字。小球在 ${pair(ball.center)}，半径为 ${ball.radius}；圆桩在 ${pair(peg.center)}，半径为 ${peg.radius}。两者的位置关系如何？`,
      choices: {
        overlap: [
          '重叠',
          `横向差 ${offset.x}、纵向差 ${offset.y}，确实都小于 ${reach}，但这只说明方框重叠。要算的是圆心距。`,
        ],
        touch: ['恰好相切', '很接近了。把 d 和 R + r 都准确地算出来。'],
        apart: ['有空隙', '把 d 和两个半径的和比一比。'],
      },
      explanation: `d = √(${offset.x}² + ${offset.y}²) = ${shown(d)}，而 R + r 只有 ${reach}。`,
    },
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: overlap(ball, peg).length > 0 ? 'overlap' : d === reach ? 'touch' : 'apart',
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: -22, y: -5, width: 60, height: 25.5 }}>
        <Opens scene={{ version: 1, balls: [{ ...ball, velocity: ORIGIN }], obstacles: [peg] }} />
        {revealed && <Circle {...peg} fillOpacity={0.1} />}
        {revealed && <Ball {...ball} />}
        <Legs from={ball.center} by={offset} />
        {revealed && <Line points={[peg.center, ball.center]} color="ink" label={shown(d)} />}
        <Point at={ball.center} color="start" />
        <Point at={peg.center} color="obstacle" />
      </Figure>
    ),
  };
}

function depth(pick: PickWords): ExerciseProps {
  const ball: BallData = { center: { x: 34, y: 10 }, radius: 12 };
  const peg: CircleShape = { kind: 'circle', center: { x: 10, y: 20 }, radius: 20 };
  const [contact] = overlap(ball, peg);
  if (!contact) throw new Error('The ball of this exercise must overlap its peg');
  const offset = vec.sub(ball.center, peg.center);
  const [d, reach] = [vec.length(offset), ball.radius + peg.radius];
  const freed = vec.addScaled(ball.center, contact.normal, contact.depth);
  const sum = `${reach} − ${shown(d)} = ${shown(contact.depth)}`;
  const words = pick({
    en: {
      question: `A ball of radius ${ball.radius} at ${pair(ball.center)} has sunk into a peg of radius ${peg.radius} at ${pair(peg.center)}. How long is the shortest push that frees it?`,
      label: 'Depth',
      distance: 'That is the distance between the centres. How far short of R + r does it fall?',
      sign: 'The size is right. Subtract the other way round, since a depth is positive.',
      across: 'You used only the step across. The centres differ in y too.',
      half: 'That would do if both could move. The peg is fixed, so the ball must go all the way.',
      hint: 'Find the distance d between the centres, and take it from R + r.',
      explanation: `The offset is ${pair(offset)}, so d = ${shown(d)}, and the depth is ${sum}.`,
    },
    zh: {
      question: `小球在 ${pair(ball.center)}，半径为 ${ball.radius}，它陷进了位于 ${pair(peg.center)}、半径为 ${peg.radius} 的圆桩。至少要把它推动多远，才能脱离？`,
      label: '深度',
      distance: '这是圆心距。它比 R + r 少了多少？',
      sign: '大小对了，但减反了，深度应该是正数。',
      across: '你只算了横向的差，两个圆心的 y 坐标也不一样。',
      half: '如果两边都能动，各退一半就够了。可圆桩是固定的，只能全靠小球。',
      hint: '先求圆心距 d，再用 R + r 减去它。',
      explanation: `两个圆心相差 ${pair(offset)}，所以 d = ${shown(d)}，深度是 ${sum}。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    label: words.label,
    answer: contact.depth,
    mistakes: [
      { value: d, hint: words.distance },
      { value: -contact.depth, hint: words.sign },
      { value: reach - offset.x, hint: words.across },
      { value: contact.depth / 2, hint: words.half },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: -46, y: -7, width: 130, height: 50 }}>
        <Circle {...peg} fillOpacity={0.1} />
        <Ball {...ball} />
        <Line points={[peg.center, ball.center]} dash="dashed" label={revealed ? shown(d) : 'd'} />
        {revealed && <Ball center={freed} radius={ball.radius} variant="ghost" />}
        {revealed && (
          <Vector from={ball.center} to={freed} color="purple" label={shown(contact.depth)} />
        )}
        <Point at={ball.center} color="start" />
        <Point at={peg.center} color="obstacle" />
      </Figure>
    ),
  };
}

function cradle(pick: PickWords): DragExerciseProps<Vec> {
  const view: Rect = { x: 0, y: 0, width: 300, height: 164 };
  const RADIUS = 20;
  const SLACK = 2;
  const pegs: CircleShape[] = [
    { kind: 'circle', center: { x: 106, y: 82 }, radius: 40 },
    { kind: 'circle', center: { x: 190, y: 82 }, radius: 31 },
  ];
  const words = pick({
    en: {
      question: `Put the ball where it touches both pegs and sinks into neither. Within ${SLACK} will do.`,
      names: ['the large peg', 'the small peg'],
      sunk: (name: string, by: string) =>
        `The ball is ${by} deep in ${name}. Its centre must be on that peg’s dashed circle, not inside it.`,
      gap: (name: string) =>
        `The ball does not reach ${name}. Its centre must be on both dashed circles at once.`,
      explanation:
        'To touch a peg, the centre must be on a circle of radius R + r round it. Two such circles cross at two places, so there is one answer above and one below.',
    },
    zh: {
      question: `把小球放到同时与两根圆桩相切的位置，误差不超过 ${SLACK} 即可。`,
      names: ['大圆桩', '小圆桩'],
      sunk: (name: string, by: string) =>
        `小球陷入${name}的深度是 ${by}。球心应该落在它的虚线圆上，而不是圆内。`,
      gap: (name: string) => `小球还没碰到${name}。球心要同时落在两个虚线圆上。`,
      explanation:
        '要与圆桩相切，球心就得落在以它为中心、半径为 R + r 的圆上。两个这样的圆有两个交点，所以上下各有一个答案。',
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 262, y: 36 },
    answer: { x: 154, y: 46 },
    judge: (center) => {
      const nameOf = (index: number): string => words.names[index] ?? '';
      const sunk = overlap({ center, radius: RADIUS }, pegs).find((each) => each.depth > SLACK);
      if (sunk) return words.sunk(nameOf(sunk.index), shown(sunk.depth));
      const far = pegs.findIndex(
        (peg) => overlap({ center, radius: RADIUS + SLACK }, peg).length === 0,
      );
      return far < 0 || words.gap(nameOf(far));
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={view}>
        {pegs.map((peg) => (
          <Circle key={peg.radius} {...peg} />
        ))}
        {revealed &&
          pegs.map((peg) => (
            <Circle
              key={peg.radius}
              {...peg}
              radius={peg.radius + RADIUS}
              dash="dashed"
              strokeWidth={1}
              fillOpacity={0}
            />
          ))}
        <Ball center={value} radius={RADIUS} />
        <NamedHandle
          of="ball"
          value={value}
          onChange={onChange}
          constrain={[snapToGrid(1), clampToRect({ x: 22, y: 22, width: 256, height: 120 })]}
          grabRadius={RADIUS}
          step={1}
        />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('overlap', { blind, depth, cradle });
