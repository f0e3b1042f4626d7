import { Figure } from '@carom/react';
import { figureOf } from '../../parts/motion/LiveFigure.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { choicesOf } from '../../parts/practice/choices.ts';
import { exercisesOf, type Posed, type Vary } from '../../parts/practice/exercises.ts';
import {
  distancesOf,
  finalSpeed,
  raceScene,
  SECONDS,
  SHOT_SECONDS,
  shotScene,
  skidScene,
  turnsOf,
} from './scenes.ts';
import { ShotMarks } from './ShotMarks.tsx';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

function skid(texts: Words['exercises'], vary: Vary): Posed {
  const [speed, beta] = [vary(90, 42, 63, 84, 105), vary(0.5, 0.4)];
  const scene = skidScene(speed, 0, beta);
  const answer = finalSpeed(scene);
  const words = texts.skid({ speed, beta, answer: shown(answer, 2) });
  return {
    kind: 'number',
    question: words.question,
    unit: 'px/s',
    answer,
    mistakes: [
      { value: speed - answer, hint: words.lost },
      { value: speed / Math.sqrt(1 + beta), hint: words.energy },
      { value: speed, hint: words.same },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(SECONDS),
    figure: figureOf(scene, 0.5),
  };
}

function marble({ marble: words }: Words['exercises']): Posed {
  const scene = raceScene({ radius: 15, mass: 27 }, { radius: 5, mass: 1 });
  const [big = 0, small = 0] = distancesOf(scene);
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: Math.abs(big - small) < 1e-6 ? 'tie' : big > small ? 'big' : 'small',
    explanation: words.explanation,
    scene,
    play: running(SECONDS),
    figure: figureOf(scene),
  };
}

function stun(texts: Words['exercises'], vary: Vary): Posed {
  const cut = vary(35, 20, 25, 40, 50, 65, 70);
  const scene = shotScene(cut, false);
  const answer = turnsOf(scene).a;
  const words = texts.stun({ cut, answer: shown(answer) });
  return {
    kind: 'number',
    question: words.question,
    unit: '°',
    answer,
    mistakes: [
      { value: cut, hint: words.mirror },
      { value: cut + answer, hint: words.between },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(SHOT_SECONDS),
    figure: ({ revealed }) => (
      <Figure view={scene.view}>
        <ShotMarks of={scene} paths={revealed} />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('friction', WORDS, { skid, marble, stun });
