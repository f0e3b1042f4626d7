import {
  type Ball as BallData,
  type CircleShape,
  overlap,
  type Rect,
  type Vec,
  vec,
} from '@carom/core';
import { Ball, Circle, clampToRect, Figure, Line, Point, snapToGrid, Vector } from '@carom/react';
import { pair } from '../../parts/graph-paper.ts';
import { Legs } from '../../parts/Legs.tsx';
import { Moving } from '../../parts/motion/Moving.tsx';
import { following } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { choicesOf } from '../../parts/practice/choices.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { pegAt, sceneWith } from '../../parts/scenes.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

function blind(texts: Words['exercises']): Posed {
  const ball: BallData = { center: { x: 1, y: 2 }, radius: 6 };
  const peg: CircleShape = { kind: 'circle', center: { x: 13, y: 11 }, radius: 8 };
  const offset = vec.sub(peg.center, ball.center);
  const [d, reach] = [vec.length(offset), ball.radius + peg.radius];
  const words = texts.blind({
    ballRadius: ball.radius,
    ballCenter: pair(ball.center),
    pegRadius: peg.radius,
    pegCenter: pair(peg.center),
    offsetX: offset.x,
    offsetY: offset.y,
    reach,
    d: shown(d),
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: overlap(ball, peg).length > 0 ? 'overlap' : d === reach ? 'touch' : 'apart',
    explanation: words.explanation,
    scene: sceneWith(undefined, [ball], peg),
    figure: ({ revealed }) => (
      <Figure view={{ x: -22, y: -5, width: 60, height: 25.5 }}>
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

function depth(texts: Words['exercises'], vary: Vary): Posed {
  const ball: BallData = {
    center: vary({ x: 34, y: 10 }, { x: 34, y: 13 }, { x: 26, y: 8 }, { x: 25, y: 12 }),
    radius: vary(12, 9, 10, 11),
  };
  const peg = pegAt(10, 20, vary(20, 18, 22));
  const [contact] = overlap(ball, peg);
  if (!contact) throw new Error('The ball of this exercise must overlap its peg');
  const offset = vec.sub(ball.center, peg.center);
  const [d, reach] = [vec.length(offset), ball.radius + peg.radius];
  const freed = vec.addScaled(ball.center, contact.normal, contact.depth);
  const sum = `${reach} − ${shown(d)} = ${shown(contact.depth)}`;
  const words = texts.depth({
    ballRadius: ball.radius,
    ballCenter: pair(ball.center),
    pegRadius: peg.radius,
    pegCenter: pair(peg.center),
    offset: pair(offset),
    d: shown(d),
    sum,
  });
  return {
    kind: 'number',
    question: words.question,
    label: words.label,
    unit: 'px',
    answer: contact.depth,
    mistakes: [
      { value: d, hint: words.distance },
      { value: -contact.depth, hint: words.sign },
      { value: reach - offset.x, hint: words.across },
      { value: contact.depth / 2, hint: words.half },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene: sceneWith(undefined, [ball], peg),
    play: following([ball.center, freed]),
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
        <Moving />
      </Figure>
    ),
  };
}

function cradle(texts: Words['exercises']): Dragged<Vec> {
  const view: Rect = { x: 0, y: 0, width: 300, height: 164 };
  const RADIUS = 20;
  const TOLERANCE = 2;
  const pegs: CircleShape[] = [
    { kind: 'circle', center: { x: 106, y: 82 }, radius: 40 },
    { kind: 'circle', center: { x: 190, y: 82 }, radius: 31 },
  ];
  const words = texts.cradle({ tolerance: TOLERANCE });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 262, y: 36 },
    answer: { x: 154, y: 46 },
    judge: (center) => {
      const nameOf = (index: number): string => words.names[index] ?? '';
      const sunk = overlap({ center, radius: RADIUS }, pegs).find((each) => each.depth > TOLERANCE);
      if (sunk) return words.sunk(nameOf(sunk.index), shown(sunk.depth));
      const far = pegs.findIndex(
        (peg) => overlap({ center, radius: RADIUS + TOLERANCE }, peg).length === 0,
      );
      return far < 0 || words.gap(nameOf(far));
    },
    explanation: words.explanation,
    scene: (center) => sceneWith(view, [{ center, radius: RADIUS }], ...pegs),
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

export const EXERCISES = exercisesOf('overlap', WORDS, { blind, depth, cradle });
