import { type Rect, type Vec, vec } from '@carom/core';
import { Ball, clampToRect, Figure, Handle, Line, Point } from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { power, scientific } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 128 };
const { width: WIDTH, height: HEIGHT } = VIEW;
const RADIUS = 12;
const START: Vec = { x: 64, y: 64 };
const TARGET: Vec = { x: 208, y: 48 };
const OPENING = 55;
const ROOM = clampToRect({ x: 16, y: 16, width: WIDTH - 32, height: HEIGHT - 32 });

/** Numbers lie on a grid that grows coarser with distance. The rounding here is the machine's own. */
export function Spacing(): ReactElement {
  const words = useWords(WORDS).spacing;
  const handles = useHandleNames();
  const [exponent, setExponent] = useKept('spacing.exponent', OPENING);
  const [wanted, setWanted] = useKept('spacing.wanted', START);
  const far = 2 ** exponent;
  const corner = { x: far, y: far };
  const stored = (point: Vec): Vec => vec.sub(vec.add(corner, point), corner);
  const spacing = far * Number.EPSILON;
  const center = stored(wanted);
  const lines = (end: number): number[] =>
    Array.from({ length: Math.floor(end / spacing) + 1 }, (_, index) => index * spacing);
  const reset = (): void => {
    setExponent(OPENING);
    setWanted(START);
  };
  return (
    <Task
      name="spacing"
      text={words.task}
      goals={[
        [words.inside, vec.distance(center, TARGET) === 0],
        [words.beyond, vec.distance(stored(TARGET), TARGET) > 0],
      ]}
      onReset={reset}
      scene={sceneWith(VIEW, [{ center, radius: RADIUS }])}
    >
      <Figure
        view={VIEW}
        label={words.label}
        footer={
          <Slider
            name="distance"
            label={words.handle}
            text={`x ≈ ${power(2, exponent)}`}
            range={[54, 57, 1]}
            value={exponent}
            onChange={setExponent}
          />
        }
        status={words.status(scientific(far), spacing)}
      >
        {lines(WIDTH).map((x) => (
          <Line
            key={`x${x}`}
            points={[
              { x, y: 0 },
              { x, y: HEIGHT },
            ]}
            opacity={0.25}
          />
        ))}
        {lines(HEIGHT).map((y) => (
          <Line
            key={`y${y}`}
            points={[
              { x: 0, y },
              { x: WIDTH, y },
            ]}
            opacity={0.25}
          />
        ))}
        <Ball center={TARGET} radius={RADIUS} variant="end" />
        <Point at={TARGET} symbol="plus" color="end" />
        <Ball center={center} radius={RADIUS} />
        <Handle
          {...handles.ball}
          value={center}
          onChange={setWanted}
          constrain={[ROOM, stored]}
          grabRadius={RADIUS}
          step={spacing}
        />
      </Figure>
    </Task>
  );
}
