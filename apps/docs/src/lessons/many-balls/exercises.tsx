import { type Scene, vec } from '@carom/core';
import { type ExerciseProps, Figure, Label, Line, Obstacle, Vector } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { NamedBall, Paths } from '../bouncing/NamedBall.tsx';
import { run, sceneOf } from '../bouncing/run.ts';
import { DROP, dropScene } from '../bouncing/scenes.ts';
import { exercisesOf } from '../../parts/exercises.ts';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { comesTrue, forecastsOf } from './forecasts.ts';
import { ballAt } from './scenes.ts';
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

function second(texts: Words['exercises']): ExerciseProps {
  const [a, b, c] = [
    ballAt(30, 36, 40, 0, 10),
    ballAt(90, 36, 0, 0, 10),
    ballAt(250, 36, -20, 0, 10),
  ];
  const scene = sceneOf(a, b, c);
  const [first = NaN, next = NaN] = run(scene, 10).impacts.map(({ time }) => time);
  const stale = forecastsOf([b, c], 10)[0]?.time ?? NaN;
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
    wait: shown(next - first),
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
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 64 }}>
        <Opens scene={scene} />
        {revealed && <Paths of={run(scene, next)} />}
        <Start scene={scene} />
      </Figure>
    ),
  };
}

function survivor(texts: Words['exercises']): ExerciseProps {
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
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 150 }}>
        <Opens scene={scene} />
        {revealed && <Paths of={result} />}
        <Start scene={scene} />
      </Figure>
    ),
  };
}

function rest(texts: Words['exercises']): ExerciseProps {
  const e = 0.5;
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
    ratio: shown(ratio),
    hops: shown(total - fall),
    total: shown(total),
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
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 4, width: 300, height: 146 }}>
        <Opens scene={scene} />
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
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('many-balls', WORDS, { second, survivor, rest });
