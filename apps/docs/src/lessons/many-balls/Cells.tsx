import { type Ball as Disc, overlap, type Rect, type Vec, vec } from '@carom/core';
import { Ball, Figure, Line, Point } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 152 };
const { width: WIDTH, height: HEIGHT } = VIEW;
const [RADIUS, OPENING] = [9, 48];
const BALL: Disc = { center: { x: 160, y: 76 }, radius: RADIUS };
const TOUCHER: Disc = { center: { x: 177.9, y: 76 }, radius: RADIUS };
// A lattice, shaken so that it looks like a gas.
const OTHERS: readonly Disc[] = [
  TOUCHER,
  ...Array.from({ length: 36 }, (_, index) => {
    const place = { x: 18 + 33 * (index % 9), y: 19 + 38 * Math.floor(index / 9) };
    return { center: vec.add(place, vec.fromDeg(index * 137.5, 6)), radius: RADIUS };
  }).filter(({ center }) =>
    [BALL, TOUCHER].every((ball) => vec.distance(ball.center, center) > 21),
  ),
];

function linesFrom(start: number, size: number, end: number): number[] {
  const first = start % size;
  return Array.from(
    { length: Math.floor((end - first) / size) + 1 },
    (_, index) => first + index * size,
  );
}

/** A cell must be as wide as a ball. */
export function Cells(): ReactElement {
  const words = useWords(WORDS).cells({ othersLength: OTHERS.length, diameter: 2 * RADIUS });
  const [size, setSize] = useKept('cells.size', OPENING);
  // The worst case: the orange ball's centre is about to leave its cell on the right.
  const left = BALL.center.x + 0.5 - 2 * size;
  const top = BALL.center.y - 1.5 * size;
  const [right, bottom] = [left + 3 * size, top + 3 * size];
  const isTested = ({ x, y }: Vec): boolean => x >= left && x < right && y >= top && y < bottom;
  const isMissed = (ball: Disc): boolean =>
    !isTested(ball.center) && overlap(BALL, { kind: 'circle', ...ball }).length > 0;
  const count = OTHERS.filter(({ center }) => isTested(center)).length;
  const missed = OTHERS.some(isMissed);
  return (
    <Task
      name="cells"
      text={words.task}
      goals={[
        [words.least, size <= 2 * RADIUS && !missed],
        [words.miss, missed],
      ]}
      onReset={() => setSize(OPENING)}
      scene={sceneWith(VIEW, [BALL, ...OTHERS])}
    >
      <Figure
        view={VIEW}
        label={words.label}
        footer={
          <Slider
            name="cell"
            label={words.handle}
            text={words.size(size)}
            range={[12, 48, 2]}
            value={size}
            onChange={setSize}
          />
        }
        status={missed ? words.missed(size) : words.tested(count)}
      >
        {linesFrom(left, size, WIDTH).map((x) => (
          <Line
            key={`x${x}`}
            points={[
              { x, y: 0 },
              { x, y: HEIGHT },
            ]}
            opacity={0.25}
          />
        ))}
        {linesFrom(top, size, HEIGHT).map((y) => (
          <Line
            key={`y${y}`}
            points={[
              { x: 0, y },
              { x: WIDTH, y },
            ]}
            opacity={0.25}
          />
        ))}
        <Line
          points={[
            { x: left, y: top },
            { x: right, y: top },
            { x: right, y: bottom },
            { x: left, y: bottom },
          ]}
          closed
          color="gold"
          fillOpacity={0.12}
        />
        {OTHERS.map((ball, index) => (
          <Ball
            key={index}
            {...ball}
            color={isTested(ball.center) ? 'purple' : 'muted'}
            {...(!isTested(ball.center) && { strokeWidth: 1, fillOpacity: 0.05 })}
          />
        ))}
        <Ball {...BALL} fillOpacity={0.5} />
        <Point at={BALL.center} color="start" />
        <Point
          at={TOUCHER.center}
          symbol={missed ? 'cross' : 'dot'}
          color={missed ? 'ink' : 'purple'}
        />
      </Figure>
    </Task>
  );
}
