import { type Rect, vec } from '@carom/core';
import { Ball, Figure, Label, Line } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { toneOf } from '../../parts/motion/Moving.tsx';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { nameOf } from '../../parts/NamedBall.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 148 };
const OPENING = 4;

/** An event spoils only the forecasts of the balls that were in it. */
export function Stale(): ReactElement {
  const words = useWords(WORDS).stale;
  const [count, setCount] = useKept('stale.count', OPENING);
  const balls = Array.from({ length: count }, (_, index) => {
    const { x, y } = vec.fromDeg(180 + ((index - 0.5) * 360) / count);
    return { center: { x: 150 + 112 * x, y: 74 + 62 * y }, radius: 6 };
  });
  const pairs = balls.flatMap((a, index) =>
    balls.slice(index + 1).map((b) => ({ points: [a.center, b.center], isStale: index < 2 })),
  );
  const stale = pairs.filter(({ isStale }) => isStale).length;
  const share = stale / pairs.length;
  return (
    <Task
      name="stale"
      text={words.task}
      goals={[
        [words.half, share <= 1 / 2],
        [words.quarter, share <= 1 / 4],
      ]}
      onReset={() => setCount(OPENING)}
      scene={sceneWith(VIEW, [...balls])}
    >
      <Figure
        view={VIEW}
        label={words.label}
        footer={
          <Slider
            name="count"
            label={words.handle}
            text={words.count(count)}
            range={[3, 21, 1]}
            value={count}
            onChange={setCount}
          />
        }
        status={words.status(stale, pairs.length, shown(100 * share, 0))}
      >
        {[...pairs].reverse().map(({ points, isStale }, index) => (
          <Line
            key={index}
            points={points}
            color={isStale ? 'gold' : 'muted'}
            strokeWidth={isStale ? 1.5 : 1}
            opacity={isStale ? 1 : 0.35}
          />
        ))}
        {balls.map((ball, index) => (
          <Ball key={index} {...ball} color={index < 2 ? toneOf(index) : 'muted'} fillOpacity={1} />
        ))}
        {balls.slice(0, 2).map(({ center, radius }, index) => (
          <Label
            key={index}
            at={{ ...center, x: center.x - radius }}
            toward={{ x: -1, y: 0 }}
            text={nameOf(index)}
            words
            color={toneOf(index)}
          />
        ))}
      </Figure>
    </Task>
  );
}
