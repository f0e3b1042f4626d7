import { type Scene, vec } from '@carom/core';
import { Figure, Label, Line, Obstacle, Vector } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { Moving } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { exercisesOf, type Posed, type Vary } from '../../parts/practice/exercises.ts';
import { ballAt } from '../../parts/scenes.ts';
import { NamedBall, Paths } from '../../parts/NamedBall.tsx';
import { run, sceneOf } from '../../parts/motion/run.ts';
import { DROP, dropScene } from '../bouncing/scenes.ts';
import { comesTrue, forecastsOf } from './forecasts.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

function Start({ scene }: { scene: Scene }): ReactElement {
  return (
    <>
      {scene.balls.map((ball, index) => (
        <Fragment key={index}>
          <NamedBall ball={ball} index={index} />
          {vec.length(ball.velocity) > 0 && (
            <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
          )}
        </Fragment>
      ))}
    </>
  );
}

function second(texts: Words['exercises'], vary: Vary): Posed {
  const [a, b, c] = [
    ballAt(30, 36, vary(40, 20, 50), 0, 10),
    ballAt(90, 36, 0, 0, 10),
    ballAt(vary(250, 230, 270), 36, -vary(20, 10, 30), 0, 10),
  ];
  const scene = sceneOf(a, b, c);
  const [first = NaN, next = NaN] = run(scene, 30).impacts.map(({ time }) => time);
  const stale = forecastsOf([b, c], 30)[0]?.time ?? NaN;
  const [apart, further] = [b.center.x - a.center.x, c.center.x - b.center.x];
  const gap = further - 2 * b.radius;
  const closing = a.velocity.x - c.velocity.x;
  const words = texts.second({
    aRadius: a.radius,
    apart,
    further,
    speedA: a.velocity.x,
    speedC: -c.velocity.x,
    first: shown(first),
    gap: shown((next - first) * closing),
    closing,
    wait: shown(next - first, 2),
  });
  return {
    kind: 'number',
    question: words.question,
    unit: words.unit,
    answer: next,
    mistakes: [
      { value: first, hint: words.first },
      { value: stale, hint: words.stale },
      { value: next - first, hint: words.wait },
      { value: first + gap / closing, hint: words.frozen },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(next),
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 64 }}>
        {revealed && <Paths of={run(scene, next)} />}
        <Start scene={scene} />
        <Moving />
      </Figure>
    ),
  };
}

function survivor(texts: Words['exercises']): Posed {
  const scene = sceneOf(
    ballAt(34, 50, 40, 0),
    ballAt(96, 62, 0, 0),
    ballAt(170, 30, 20, 20),
    ballAt(280, 132, -18, -16),
  );
  const seconds = 3;
  const result = run(scene, seconds);
  const [first, ...later] = forecastsOf(scene.balls, seconds);
  const [opener, time] = [first?.name ?? '', shown(first?.time ?? null, 1)];
  const kept = later
    .filter((forecast) => comesTrue(forecast, result.impacts))
    .map(({ name }) => name);
  const words = texts.survivor({ opener, time });
  return {
    kind: 'predict',
    question: words.question,
    choices: [
      { value: 'A–C', label: 'A–C', hint: words.a },
      { value: 'B–D', label: 'B–D', hint: words.b },
      { value: 'C–D', label: 'C–D' },
      { value: 'none', label: words.all, hint: words.none },
    ],
    answer: kept[0] ?? 'none',
    explanation: words.explanation,
    scene,
    play: running(seconds),
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 150 }}>
        {revealed && <Paths of={result} />}
        <Start scene={scene} />
        <Moving />
      </Figure>
    ),
  };
}

function rest(texts: Words['exercises'], vary: Vary): Posed {
  const e = vary(0.5, 0.3, 0.4, 0.6, 0.65);
  const scene = dropScene(e);
  const { impacts, balls } = run(scene, 5, 0.04);
  const [fall = NaN, landing = NaN, third = NaN] = impacts.map(({ time }) => time);
  const hop = landing - fall;
  const ratio = (third - landing) / hop;
  const total = fall + hop / (1 - ratio);
  const words = texts.rest({
    fall: shown(fall),
    e,
    hop: shown(hop),
    ratio: shown(ratio, 2),
    hops: shown(total - fall, 2),
    total: shown(total, 2),
  });
  return {
    kind: 'number',
    question: words.question,
    unit: words.unit,
    answer: total,
    mistakes: [
      { value: total - fall, hint: words.hops },
      { value: fall + hop / (1 - ratio ** 2), hint: words.squared },
      { value: third, hint: words.short },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene,
    play: running(5),
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 4, width: 300, height: 146 }}>
        {scene.obstacles.map((shape, index) => (
          <Obstacle key={index} shape={shape} />
        ))}
        <Line
          points={(revealed ? balls : run(scene, third, 0.04).balls)[0]?.path ?? []}
          color="start"
          strokeWidth={1.75}
        />
        {scene.balls.map((ball, index) => (
          <NamedBall key={index} ball={ball} index={index} />
        ))}
        {impacts.slice(0, 2).map(({ time, point }) => (
          <Label
            key={time}
            at={{ x: point.x, y: DROP.bottom + DROP.radius }}
            toward={{ x: 0, y: 1 }}
            text={`${shown(time)} ${words.unit}`}
            words
          />
        ))}
        <Moving />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('many-balls', WORDS, { second, survivor, rest });
