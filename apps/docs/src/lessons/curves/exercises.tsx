import { type Scene, vec } from '@carom/core';
import { Figure, Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { Live, Walls } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { run } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import { exercisesOf, type Posed, type Vary } from '../../parts/practice/exercises.ts';
import { AT_REST, nth } from '../../parts/scenes.ts';
import { Centers } from './Centers.tsx';
import { Rays } from './Rays.tsx';
import {
  BOUNCE_SECONDS,
  errorsOf,
  FIRST_ARC,
  gapOf,
  JOINT,
  jointScene,
  polygonScene,
  RADIUS,
  RIDE_SECONDS,
} from './scenes.ts';
import { FOCI, onTable, ray, TABLE } from './table.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

/** One ray's start, and its whole path once the answer is known. */
function rayFigure(scene: Scene, seconds: number, ...marks: ReactElement[]): Posed['figure'] {
  const { center, velocity } = nth(scene.balls, 0);
  return ({ revealed }: { revealed: boolean }) => (
    <Figure view={scene.view}>
      <Walls of={scene} />
      {marks}
      {revealed && <Rays of={scene} seconds={seconds} />}
      <Vector from={center} to={vec.addScaled(center, vec.unit(velocity), 40)} />
    </Figure>
  );
}

function flat(texts: Words['exercises'], vary: Vary): Posed {
  const [sides, aim] = [vary(12, 8, 10), vary(10, 4, 7, 8, 13, 14)];
  const scene = polygonScene(sides, [-aim]);
  const answer = nth(errorsOf(scene), 0);
  const middle = { x: RADIUS - gapOf(sides), y: 0 };
  const words = texts.flat({ sides, aim, answer: shown(answer) });
  return {
    kind: 'number',
    question: words.question,
    unit: '°',
    answer,
    mistakes: [
      { value: aim, hint: words.once },
      { value: 360 / sides, hint: words.worst },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(BOUNCE_SECONDS),
    figure: rayFigure(
      scene,
      BOUNCE_SECONDS,
      <Line key="middle" points={[AT_REST, middle]} dash="dotted" />,
    ),
  };
}

function bend(texts: Words['exercises'], vary: Vary): Posed {
  const [wide, tight] = [FIRST_ARC.radius, vary(50, 30, 40, 70, 80, 90)];
  const center = vec.add(JOINT, { x: 0, y: -tight });
  const scene = jointScene(center);
  const answer = vec.distance(FIRST_ARC.center, center);
  const words = texts.bend({ wide, tight, answer });
  return {
    kind: 'number',
    question: words.question,
    unit: 'px',
    answer,
    mistakes: [
      { value: wide + tight, hint: words.opposite },
      { value: Math.hypot(wide, tight), hint: words.square },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(RIDE_SECONDS),
    figure: ({ revealed }) => (
      <Figure view={scene.view}>
        <Live of={scene} />
        {revealed && <Centers second={center} />}
        <Point at={JOINT} color="ink" />
      </Figure>
    ),
  };
}

function focus(texts: Words['exercises'], vary: Vary): Posed {
  const [speed, aim] = [vary(50, 20, 25, 40, 100, 125), vary(50, 30, 70, 110)];
  const [length, apart] = [2 * TABLE.radiusX, vec.distance(...FOCI)];
  const scene = onTable([ray(FOCI[0], vec.fromDeg(-aim, speed))]);
  const { time, point } = nth(run(scene, length / speed).impacts, 0);
  const answer = Number((time + vec.distance(point, FOCI[1]) / speed).toFixed(2));
  const words = texts.focus({ length, apart, speed, answer });
  return {
    kind: 'number',
    question: words.question,
    unit: 's',
    answer,
    mistakes: [
      { value: apart / speed, hint: words.straight },
      { value: answer / 2, hint: words.half },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(answer, 4),
    figure: rayFigure(
      scene,
      answer,
      ...FOCI.map((at) => <Point key={at.x} at={at} symbol="ring" color="ink" />),
    ),
  };
}

export const EXERCISES = exercisesOf('curves', WORDS, { flat, bend, focus });
