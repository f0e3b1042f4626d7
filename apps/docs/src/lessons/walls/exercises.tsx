import { explainSweep, type Rect, type SceneBall, sweep, type Vec, vec } from '@carom/core';
import {
  Ball,
  clampToRect,
  Contact,
  Figure,
  Line,
  Segment,
  snapToGrid,
  SweptBand,
  Vector,
} from '@carom/react';
import { pair as coordinates } from '../../parts/graph-paper.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { Move } from '../../parts/Move.tsx';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { ballAt, sceneWith, wallFrom } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { Capsule, NamedWall } from './WallMarks.tsx';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

function time(texts: Words['exercises'], vary: Vary): Posed {
  const ball = ballAt(
    70,
    vary(26, 36, 46),
    vary(150, 120, 180),
    vary(80, 70, 60),
    vary(10, 6, 8, 14),
  );
  const floor = wallFrom({ x: 20, y: 96 }, { x: 280, y: 96 });
  const working = explainSweep(ball, ball.velocity, floor);
  const { height, r, closing, t } = stepOf(working, 'wall').values;
  const ratio = `t = (${shown(height)} − ${r}) / ${shown(closing)} = ${shown(t, 2)}`;
  const words = texts.time({
    r,
    height: shown(height),
    ballVelocity: coordinates(ball.velocity),
    closing: shown(closing),
    ratio,
  });
  return {
    kind: 'number',
    question: words.question,
    label: 't =',
    answer: working.hit?.t ?? NaN,
    mistakes: [
      { value: height / closing, hint: words.centre },
      { value: (height + r) / closing, hint: words.added },
      { value: (height - r) / vec.length(ball.velocity), hint: words.length },
      { value: (height - r) / ball.velocity.x, hint: words.sideways },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene: sceneWith(undefined, [ball], floor),
    play: sweeping,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 122 }}>
        <Segment {...floor} />
        <Line
          points={[{ ...ball.center, y: floor.start.y }, ball.center]}
          color="purple"
          strokeWidth={1.5}
          label={shown(height)}
        />
        <Move ball={ball} />
        {revealed && <Contact hit={working.hit} radius={r} normals={false} />}
        <Moving />
      </Figure>
    ),
  };
}

function pastTheEnd(texts: Words['exercises']): Posed {
  const ball: SceneBall = { center: { x: 200, y: 24 }, radius: 16, velocity: { x: 0, y: 92 } };
  const wall = wallFrom({ x: 70, y: 84 }, { x: 190, y: 84 });
  const working = explainSweep(ball, ball.velocity, wall);
  const s = shown(stepOf(working, 'extent').values.fraction, 2);
  const vn = shown(stepOf(working, 'tip', 'end').values.vn);
  const words = texts.pastTheEnd({ ballRadius: ball.radius, h: vn, s });
  return {
    kind: 'predict',
    question: words.question,
    choices: (['side', 'end', 'nothing'] as const).map((value) => ({
      value,
      label: words.labels[value],
      hint: words.hints[value],
    })),
    answer: working.hit?.contacts[0].feature ?? 'nothing',
    explanation: words.explanation,
    scene: sceneWith(undefined, [ball], wall),
    play: sweeping,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 124 }}>
        {revealed && <Capsule wall={wall} radius={ball.radius} />}
        <NamedWall wall={wall} />
        <Ball center={ball.center} radius={ball.radius} />
        <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
        {revealed && <Contact hit={working.hit} radius={ball.radius} />}
        <Moving />
      </Figure>
    ),
  };
}

function doorway(texts: Words['exercises']): Dragged<Vec> {
  const ball = { center: { x: 40, y: 120 }, radius: 14 };
  const x = 170;
  const view: Rect = { x: 0, y: 10, width: 300, height: 136 };
  const walls = [wallFrom({ x, y: -1000 }, { x, y: 53 }), wallFrom({ x, y: 91 }, { x, y: 1000 })];
  const words = texts.doorway;
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 200, y: -10 },
    answer: { x: 190, y: -70 },
    judge: (move) => {
      const contact = sweep(ball, move, walls)?.contacts[0];
      if (move.x <= 0) return words.away;
      if (!contact) return ball.center.x + move.x - ball.radius >= x || words.short;
      if (contact.feature === 'side') return words.side;
      return contact.index === 0 ? words.upper : words.lower;
    },
    explanation: words.explanation,
    scene: (velocity) => sceneWith(view, [{ ...ball, velocity }], ...walls),
    play: sweeping,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={view}>
        {revealed && <SweptBand {...ball} motion={value} />}
        {revealed &&
          walls.map((wall, index) => <Capsule key={index} wall={wall} radius={ball.radius} />)}
        {walls.map((wall, index) => (
          <Segment key={index} {...wall} />
        ))}
        <Move ball={{ ...ball, velocity: value }} />
        {revealed && (
          <Contact hit={sweep(ball, value, walls)} radius={ball.radius} normals={false} />
        )}
        <NamedHandle
          of="move"
          origin={ball.center}
          value={value}
          onChange={onChange}
          constrain={[clampToRect(view), snapToGrid(2)]}
          step={2}
        />
        <Moving />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('walls', WORDS, { time, pastTheEnd, doorway });
