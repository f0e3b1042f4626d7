import { Figure, Line, Point } from '@carom/react';
import { LiveArrows } from '../../parts/motion/LiveFigure.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { choicesOf } from '../../parts/practice/choices.ts';
import { exercisesOf, type Posed, type Vary } from '../../parts/practice/exercises.ts';
import { BatMarks } from './BatMarks.tsx';
import { ARROW_SECONDS, SurfaceArrows } from './SurfaceArrows.tsx';
import {
  batScene,
  flipperScene,
  gasScene,
  heating,
  leaving,
  PIVOT,
  SWING_SECONDS,
} from './scenes.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

function bat(texts: Words['exercises'], vary: Vary): Posed {
  const [speed, swing, e] = [vary(50, 40, 60, 70), vary(30, 10, 20), vary(0.5, 0.6, 0.8)];
  const scene = batScene(speed, swing, e);
  const answer = leaving(scene).x;
  const parting = shown(answer - swing);
  const words = texts.bat({
    speed,
    swing,
    e,
    closing: speed + swing,
    parting,
    answer: shown(answer),
  });
  return {
    kind: 'number',
    question: words.question,
    unit: 'px/s',
    answer,
    mistakes: [
      { value: answer - swing, hint: words.relative },
      { value: leaving(batScene(speed, swing)).x, hint: words.elastic },
      { value: e * speed + swing, hint: words.still },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(SWING_SECONDS),
    figure: () => (
      <Figure view={scene.view}>
        <BatMarks of={scene} />
      </Figure>
    ),
  };
}

function flipper(texts: Words['exercises'], vary: Vary): Posed {
  const [omega, distance, e] = [vary(0.5, 0.4, 0.8), vary(120, 100, 150, 200), vary(0.5, 0.6, 0.8)];
  const scene = flipperScene(distance, omega, e);
  const answer = -leaving(scene).y;
  const wall = omega * distance;
  const words = texts.flipper({ omega, distance, e, wall: shown(wall), answer: shown(answer) });
  return {
    kind: 'number',
    question: words.question,
    unit: 'px/s',
    answer,
    mistakes: [
      { value: wall, hint: words.carried },
      { value: e * wall, hint: words.relative },
      { value: 2 * wall, hint: words.elastic },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(1.4, 4),
    figure: () => (
      <Figure view={scene.view}>
        <Line points={[PIVOT, { ...PIVOT, x: PIVOT.x + distance }]} dash="dotted" label="d" />
        <SurfaceArrows omega={omega} />
        <LiveArrows of={scene} seconds={ARROW_SECONDS} />
        <Point at={PIVOT} symbol="ring" color="ink" />
      </Figure>
    ),
  };
}

function snatch({ snatch: words }: Words['exercises']): Posed {
  const seconds = 0.3;
  const scene = gasScene(270, seconds);
  const times = heating(scene, seconds);
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: Math.abs(times - 1) < 1e-9 ? 'same' : times < 1 ? 'cools' : 'warms',
    explanation: words.explanation,
    scene,
    play: running(seconds, 3),
    figure: () => (
      <Figure view={scene.view}>
        <BatMarks of={scene} seconds={0.1} />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('moving-walls', WORDS, { bat, flipper, snatch });
