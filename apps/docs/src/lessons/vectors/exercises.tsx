import { type Rect, type Vec, vec } from '@carom/core';
import { Angle, Ball, type ExerciseChoice, Figure, Label, Line, Point, Vector } from '@carom/react';
import { onPaper, ORIGIN, pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { Legs } from '../../parts/Legs.tsx';
import { Moving } from '../../parts/motion/Moving.tsx';
import { passing } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { PAPER } from './scenes.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const VIEW: Rect = { x: -2, y: -1, width: 20, height: 9.6 };

function distance(texts: Words['exercises'], vary: Vary): Posed {
  const from = { x: vary(2, 1, 3), y: vary(7, 8) };
  const move = vary(
    { x: 12, y: -5 },
    { x: 8, y: -6 },
    { x: 4, y: -3 },
    { x: vary(9, 10, 11, 13), y: vary(-2, -4, -7) },
  );
  const to = vec.add(from, move);
  const [across, up] = [Math.abs(move.x), Math.abs(move.y)];
  const root = `√(${across}² + ${up}²) = ${shown(vec.length(move))}`;
  const words = texts.distance({ from: pair(from), to: pair(to), move: pair(move), root });
  return {
    kind: 'number',
    question: words.question,
    label: words.label,
    unit: words.unit,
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
    scene: sceneWith(undefined, [{ center: from, radius: 0.6, velocity: move }]),
    play: passing,
    figure: ({ revealed }) => (
      <Figure view={VIEW} grid={1} axes>
        <Ball center={from} radius={0.6} />
        <Ball center={to} radius={0.6} variant="end" />
        {revealed && <Legs from={from} by={move} />}
        <Vector from={from} to={to} label={revealed ? shown(vec.length(move)) : '?'} />
        <Moving />
      </Figure>
    ),
  };
}

function aim(texts: Words['exercises']): Dragged<Vec> {
  const [from, target] = [
    { x: 3, y: 2 },
    { x: 11, y: 8 },
  ];
  const SPEED = 5;
  const way = vec.sub(target, from);
  const answer = vec.scale(way, SPEED / vec.length(way));
  const words = texts.aim({
    speed: SPEED,
    way: pair(way),
    distance: shown(vec.length(way)),
    direction: pair(vec.unit(way)),
    answer: pair(answer),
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
    scene: (velocity) => sceneWith(VIEW, [{ center: from, radius: 0.6, velocity }]),
    play: passing,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={VIEW} grid={1} axes status={`𝒗 = ${pair(value)}`}>
        {revealed && (
          <Line points={[from, vec.addScaled(from, vec.unit(value), 30)]} dash="dotted" />
        )}
        <Point at={target} symbol="cross" color="purple" />
        <Ball center={from} radius={0.6} />
        <Vector from={from} to={vec.add(from, value)} label="𝒗" />
        <NamedHandle
          of="move"
          origin={from}
          value={value}
          onChange={onChange}
          constrain={onPaper(VIEW)}
          step={1}
        />
        <Moving />
      </Figure>
    ),
  };
}

function normal(texts: Words['exercises']): Posed {
  const v = { x: 3, y: -1 };
  const left = vec.leftNormal(v);
  const words = texts.normal({ v: pair(v), swapped: pair({ x: v.y, y: v.x }) });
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
    scene: sceneOfMove(PAPER, v),
    play: passing,
    figure: ({ revealed }) => (
      <Figure view={{ x: -6, y: -3.7, width: 14, height: 5 }} grid={1}>
        <Ball center={ORIGIN} radius={0.5} />
        <Vector from={ORIGIN} to={v} label="𝒗" />
        {revealed && (
          <>
            <Angle at={ORIGIN} from={v} to={left} color="purple" />
            <Vector from={ORIGIN} to={left} color="purple" />
            <Label at={left} toward={{ x: -1, y: 0 }} text={pair(left)} color="purple" />
          </>
        )}
        <Moving />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('vectors', WORDS, { distance, aim, normal });
