import { type Rect, vec } from '@carom/core';
import { Ball, Figure, Label, Line } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { nameOf, toneOf } from '../bouncing/NamedBall.tsx';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 148 };
const OPENING = 4;

const WORDS = {
  en: {
    label: 'One forecast for each pair of balls',
    task: 'Each line is a pair. A and B have just bounced, so the gold pairs need a new forecast. Add balls.',
    half: 'Make at most half the lines gold',
    quarter: 'Make at most a quarter gold',
    handle: 'The number of balls',
    count: (count: number) => `${count} balls`,
    status: (stale: number, all: number, share: string) =>
      `${stale} of ${all} pairs need a new forecast: ${share}%.`,
  },
  zh: {
    label: '每两个球之间都有一条预测',
    task: '每条线代表一对球。A 和 B 刚撞过，金色的线都要重新预测。多加几个球看看。',
    half: '让金线不超过一半',
    quarter: '让金线不超过四分之一',
    handle: '球的个数',
    count: (count: number) => `${count} 个球`,
    status: (stale: number, all: number, share: string) =>
      `共 ${all} 对，其中 ${stale} 对要重新预测，占 ${share}%。`,
  },
};

/** An event spoils only the forecasts of the balls that were in it. */
export function Stale(): ReactElement {
  const words = useWords(WORDS);
  const [count, setCount] = useState(OPENING);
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
      text={words.task}
      goals={[
        [words.half, share <= 1 / 2],
        [words.quarter, share <= 1 / 4],
      ]}
      onReset={() => setCount(OPENING)}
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
            color={toneOf(index)}
          />
        ))}
      </Figure>
    </Task>
  );
}
