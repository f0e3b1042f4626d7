import { type CircleShape, explainSweep, type Rect, type Vec, vec } from '@carom/core';
import { Angle, Ball, Circle, Figure, Label, Line, Vector } from '@carom/react';
import { factor, onPaper, ORIGIN, pair } from '../../parts/graph-paper.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { passing } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { choicesOf } from '../../parts/practice/choices.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { sceneWith, wallFrom } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const BALL = { center: ORIGIN, radius: 0.5 };
const smallPeg = (center: Vec): CircleShape => ({ kind: 'circle', center, radius: 0.5 });
const products = (a: Vec, b: Vec): string =>
  `${factor(a.x)} × ${factor(b.x)} + ${factor(a.y)} × ${factor(b.y)} = ${shown(vec.dot(a, b))}`;

/** How far along a move from the origin the solver finds a point. */
function alongOf(point: Vec, move: Vec): number {
  return stepOf(explainSweep(BALL, move, smallPeg(point)), 'range').values.along;
}

function shadow(texts: Words['exercises'], vary: Vary): Posed {
  const a = { x: vary(7, 4, 5, 6, 8, 9), y: -1 };
  const b = vary({ x: 8, y: 6 }, { x: 4, y: 3 }, { x: 12, y: 5 });
  const along = alongOf(a, b);
  const [dot, length] = [vec.dot(a, b), vec.length(b)];
  const words = texts.shadow({
    a: pair(a),
    b: pair(b),
    products: products(a, b),
    length: shown(length),
    along: shown(along, 2),
  });
  const foot = vec.scale(b, along / length);
  return {
    kind: 'number',
    question: words.question,
    label: words.label,
    unit: words.unit,
    answer: along,
    mistakes: [
      { value: dot, hint: words.undivided },
      { value: along / length, hint: words.fraction },
      { value: dot / vec.length(a), hint: words.swapped },
      { value: alongOf({ x: a.x, y: -a.y }, b), hint: words.sign },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene: sceneWith(undefined, [{ ...BALL, velocity: a }], wallFrom(ORIGIN, b)),
    figure: ({ revealed }) => (
      <Figure view={{ x: -6, y: -1.8, width: 20, height: 8.6 }} grid={1}>
        <Line points={[a, foot]} dash="dashed" />
        <Angle at={foot} from={ORIGIN} to={a} color="muted" />
        <Vector from={ORIGIN} to={b} color="obstacle" />
        <Label at={b} toward={{ x: 1, y: 0 }} text="𝒃" color="obstacle" />
        <Line
          points={[foot, ORIGIN]}
          color="teal"
          strokeWidth={5}
          label={revealed ? shown(along, 2) : '?'}
        />
        <Vector from={ORIGIN} to={a} label="𝒂" />
      </Figure>
    ),
  };
}

function nearer(texts: Words['exercises']): Posed {
  const [from, move, peg] = [
    { x: 4, y: 4 },
    { x: 5, y: -3 },
    { x: 6, y: 8 },
  ];
  const vc = vec.sub(peg, from);
  const along = alongOf(vc, move);
  const words = texts.nearer({
    from: pair(from),
    move: pair(move),
    peg: pair(peg),
    d: pair(vc),
    products: products(vc, move),
  });
  const side = vec.leftNormal(move);
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: along > 0 ? 'nearer' : along < 0 ? 'further' : 'level',
    explanation: words.explanation,
    scene: sceneWith(undefined, [{ ...BALL, center: from, velocity: move }], smallPeg(peg)),
    play: passing,
    figure: ({ revealed }) => (
      <Figure view={{ x: -5, y: -0.6, width: 22, height: 9.8 }} grid={1} axes>
        {revealed && (
          <Line
            points={[vec.addScaled(from, side, -2), vec.addScaled(from, side, 2)]}
            color="purple"
            dash="dashed"
          />
        )}
        <Circle {...smallPeg(peg)} />
        <Ball {...BALL} center={from} />
        {revealed && <Vector from={from} to={peg} color="obstacle" strokeWidth={1.5} label="𝒅" />}
        <Vector from={from} to={vec.add(from, move)} label="𝒗" />
        <Moving />
      </Figure>
    ),
  };
}

function place(texts: Words['exercises']): Dragged<Vec> {
  const view: Rect = { x: -4, y: -1.8, width: 18, height: 8.6 };
  const move = { x: 8, y: 6 };
  const [ALONG, LEFT] = [5, 2.5];
  const u = vec.unit(move);
  const n = vec.leftNormal(u);
  const answer = vec.addScaled(vec.scale(u, ALONG), n, LEFT);
  const sum = `${ALONG} × ${pair(u)} + ${LEFT} × ${pair(n)} = ${pair(answer)}`;
  const words = texts.place({ move: pair(move), along: ALONG, left: LEFT, sum });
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
    scene: (peg) => sceneWith(view, [{ ...BALL, velocity: move }], smallPeg(peg)),
    play: passing,
    figure: ({ value, onChange, revealed }) => {
      const foot = vec.scale(u, alongOf(value, move));
      return (
        <Figure view={view} grid={1} status={`𝒄 = ${pair(value)}`}>
          <Circle {...smallPeg(value)} />
          <Ball {...BALL} />
          <Vector from={ORIGIN} to={move} />
          <Label at={move} toward={{ x: 1, y: 0 }} text="𝒗" />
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
          <Moving />
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('dot-product', WORDS, { shadow, nearer, place });
