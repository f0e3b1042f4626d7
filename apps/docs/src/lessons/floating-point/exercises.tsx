import { type CircleShape, explainSweep, sweep, type Vec, vec } from '@carom/core';
import { Ball, Circle, Contact, Figure, Handle, snapToGrid, Vector } from '@carom/react';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { pegAt, sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { power, scientific } from './scenes.ts';
import { schoolbook } from './schoolbook.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

function creep(texts: Words['exercises']): Posed {
  const [exponent, step, frames] = [54, 1.5, 100];
  const start = { x: 2 ** exponent, y: 0 };
  const spacing = start.x * Number.EPSILON;
  let center: Vec = start;
  for (let frame = 0; frame < frames; frame++) center = vec.add(center, { x: step, y: 0 });
  const words = texts.creep({ x: power(2, exponent), spacing, step, frames });
  return {
    kind: 'predict',
    question: words.question,
    choices: [
      { value: '0', label: '0 px' },
      { value: `${step * frames}`, label: `${step * frames} px`, hint: words.paper },
      { value: `${spacing * frames}`, label: `${spacing * frames} px`, hint: words.up },
    ],
    answer: `${vec.distance(center, start)}`,
    explanation: words.explanation,
  };
}

function escape(texts: Words['exercises']): Dragged<Vec> {
  const ball = { center: { x: 150, y: 76 }, radius: 18 };
  const pegs: CircleShape[] = [
    { kind: 'circle', center: { x: 102, y: 82 }, radius: 34 },
    { kind: 'circle', center: { x: 184, y: 100 }, radius: 27 },
  ];
  const words = texts.escape;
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
    scene: (velocity) => sceneWith(undefined, [{ ...ball, velocity }], ...pegs),
    play: sweeping,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 136 }}>
        {pegs.map((peg, index) => (
          <Circle key={index} {...peg} fillOpacity={0.08} />
        ))}
        <Ball {...ball} />
        <Vector from={ball.center} to={vec.add(ball.center, value)} label="𝒗" />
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
        <Moving />
      </Figure>
    ),
  };
}

function distant(texts: Words['exercises'], vary: Vary): Posed {
  const distance = vary(1e9, 2e9);
  const [aside, radius] = vary<[number, number]>(
    [15, 15],
    [7, 15],
    [18, 20],
    [10, 16],
    [30, 40],
    [20, 19],
    [16, 24],
  );
  const ball = { center: { x: -distance, y: aside }, radius: 10 };
  const peg = pegAt(0, 0, radius);
  const v = { x: 2 * distance, y: 0 };
  const { reach, vn, moveBack } = stepOf(explainSweep(ball, v, peg), 'triangle').values;
  const back = moveBack ?? NaN;
  const wrong = distance - (schoolbook(ball, v, peg) ?? NaN) * v.x;
  const sum = `√((${reach} − ${vn})(${reach} + ${vn})) = ${shown(back)}`;
  const words = texts.distant({
    distance: scientific(distance),
    h: vn,
    reach,
    wrong: shown(wrong, 2),
    sum,
  });
  return {
    kind: 'number',
    question: words.question,
    label: 'moveBack =',
    unit: 'px',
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

export const EXERCISES = exercisesOf('floating-point', WORDS, { creep, escape, distant });
