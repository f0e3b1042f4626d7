import { type Rect, vec } from '@carom/core';
import { Ball, Circle, Figure, Label, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { FAR_BALL, FAR_PEG, fromAfar, scientific } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: -180, y: -74, width: 300, height: 118 };
const DISTANCES = [3, 4, 5, 6, 7, 8, 9]
  .flatMap((tens) => [1, 2, 3, 5, 7].map((digit) => Number(`${digit}e${tens}`)))
  .concat(1e10);
const { y, radius } = FAR_BALL;

/** Subtracting two huge numbers leaves only their rounding. */
export function FarAway(): ReactElement {
  const words = useWords(WORDS).farAway;
  const [index, setIndex] = useKept('farAway.index', 0);
  const distance = DISTANCES[index] ?? 0;
  const { solver, formula } = fromAfar(distance);
  const error = solver && formula ? vec.distance(solver, formula) : 0;
  const status = !formula
    ? words.missed
    : error < 0.01
      ? words.agree
      : words.differ(shown(error, 2));
  const ball = { center: { x: -160, y }, radius, velocity: { x: 260, y: 0 } };
  return (
    <Task
      name="farAway"
      text={words.task}
      goals={[
        [words.off, error > 1],
        [words.miss, !formula],
      ]}
      onReset={() => setIndex(0)}

      scene={sceneWith(VIEW, [ball], FAR_PEG)}
      play={sweeping}
    >
      <Figure
        view={VIEW}
        label={words.label}
        footer={
          <Slider
            name="distance"
            label={words.handle}
            text={words.from(scientific(distance))}
            range={[0, DISTANCES.length - 1, 1]}
            value={index}
            onChange={setIndex}
          />
        }
        status={status}
      >
        <Circle {...FAR_PEG} />
        <Vector from={{ x: VIEW.x, y }} to={{ x: 90, y }} color="muted" strokeWidth={1} />
        {solver && (
          <>
            <Ball center={solver} radius={radius} variant="end" />
            <Point at={solver} color="end" />
            <Label
              at={{ x: solver.x - 10, y: y + radius - 3 }}
              toward={{ x: -1, y: 1 }}
              text={words.triangle}
              color="end"
              words
            />
          </>
        )}
        <Ball center={formula ?? { x: 90, y }} radius={radius} color="purple" fillOpacity={0.1} />
        <Label
          at={{ x: formula?.x ?? 90, y: y - radius }}
          toward={{ x: 0, y: -1 }}
          text={words.formula}
          color="purple"
          words
        />
        <Moving />
      </Figure>
    </Task>
  );
}
