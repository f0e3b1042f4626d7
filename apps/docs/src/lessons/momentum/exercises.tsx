import type { Scene } from '@carom/core';
import { figureOf } from '../../parts/motion/LiveFigure.tsx';
import { running } from '../../parts/motion/players.ts';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import { choicesOf } from '../../parts/practice/choices.ts';
import { exercisesOf, type Posed, type Vary } from '../../parts/practice/exercises.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { cart } from './scenes.ts';
import { energyOf } from './totals.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const VIEW = { x: 0, y: 0, width: 300, height: 60 };
const SECONDS = 4;

function clay(a: number, speedA: number, b: number, speedB: number): Scene {
  return {
    ...sceneWith(VIEW, [cart(40, 30, speedA, a), cart(160, 30, speedB, b)]),
    restitution: 0,
  };
}

function stick(texts: Words['exercises'], vary: Vary): Posed {
  const [a, b] = [vary(3, 4), vary(2, 1)];
  const [right, left] = [vary(40, 50, 60), vary(10, 20, 30)];
  const scene = clay(a, right, b, -left);
  const answer = velocityOf(run(scene, SECONDS), 0).x;
  const momentum = a * right - b * left;
  const words = texts.stick({ a, b, right, left, momentum, answer: shown(answer, 2) });
  return {
    kind: 'number',
    question: words.question,
    unit: 'px/s',
    answer,
    mistakes: [
      { value: (a * right + b * left) / (a + b), hint: words.sign },
      { value: (right - left) / 2, hint: words.average },
      { value: momentum, hint: words.undivided },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(SECONDS),
    figure: figureOf(scene),
  };
}

function lost(texts: Words['exercises'], vary: Vary): Posed {
  const [a, b] = vary([1, 3], [3, 1], [2, 3], [1, 4], [4, 1]);
  const speed = vary(40, 60, 80);
  const scene = clay(a, speed, b, 0);
  const result = run(scene, SECONDS);
  const [before, after] = [energyOf(scene.balls), energyOf(result.balls)];
  const words = texts.lost({
    ...{ a, b, speed, before, after: shown(after), answer: shown(before - after) },
    together: shown(velocityOf(result, 0).x),
  });
  return {
    kind: 'number',
    question: words.question,
    unit: 'kg·px²/s²',
    answer: before - after,
    mistakes: [
      { value: after, hint: words.left },
      { value: before, hint: words.all },
      { value: 2 * (before - after), hint: words.half },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(SECONDS),
    figure: figureOf(scene),
  };
}

function cradle({ cradle: words }: Words['exercises']): Posed {
  const scene = sceneWith(
    VIEW,
    [30, 50, 130, 150, 170].map((x) => cart(x, 30, x < 100 ? 40 : 0, 1)),
  );
  const moving = run(scene, SECONDS).balls.filter(({ velocity }) => velocity.x > 1e-6);
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: `${moving.length}`,
    explanation: words.explanation,
    scene,
    play: running(SECONDS),
    figure: figureOf(scene),
  };
}

export const EXERCISES = exercisesOf('momentum', WORDS, { stick, lost, cradle });
