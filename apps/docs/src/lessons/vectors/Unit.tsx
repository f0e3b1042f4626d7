import { vec } from '@carom/core';
import { Circle, Figure, Label, Point, roundOperands, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { onPaper, ORIGIN, pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { passing } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { useVisits } from '../../parts/use-visits.ts';
import { CLOSE_UP } from './scenes.ts';
import { WORDS } from './words.ts';

const START = { x: 2, y: -1 };

/** Dividing by the length leaves the direction alone. */
export function Unit(): ReactElement {
  const words = useWords(WORDS).unit;
  const { at, visited, go, reset } = useVisits('unit', START);
  const unit = vec.unit(at);
  const isZero = vec.length(at) === 0;
  const alike = visited.filter((old) => vec.distance(vec.unit(old), unit) < 1e-9);
  const length = vec.length(at);
  const show = (by: number): string => pair(vec.scale(at, 1 / by));
  const [divisor = length] = roundOperands([length], (by) => by, { show, digits: 3 }) ?? [];
  const sum = `${pair(at)} ÷ ${shown(divisor, 9)} = ${pair(unit)}`;
  return (
    <Task
      name="unit"
      text={words.task}
      goals={[
        [words.same, alike.length > 1],
        [words.vanish, isZero],
      ]}
      onReset={reset}
      scene={sceneOfMove(CLOSE_UP, at)}
      play={passing}
    >
      <Figure
        view={CLOSE_UP}
        grid={1}
        label={words.label}
        status={isZero ? words.zero : words.status(sum)}
      >
        <Circle
          center={ORIGIN}
          radius={1}
          color="purple"
          dash="dashed"
          strokeWidth={1}
          fillOpacity={0.05}
        />
        {!isZero && (
          <>
            <Vector from={ORIGIN} to={at} />
            <Vector from={ORIGIN} to={unit} color="purple" strokeWidth={3.5} />
            <Label at={vec.lerp(unit, at, 0.6)} toward={vec.leftNormal(at)} text="𝒗" />
            <Label
              at={vec.scale(unit, 0.45)}
              toward={vec.scale(vec.leftNormal(at), -1)}
              text="𝒖"
              color="purple"
            />
          </>
        )}
        <Point at={ORIGIN} color="start" />
        <NamedHandle
          of="move"
          origin={ORIGIN}
          value={at}
          onChange={go}
          constrain={onPaper(CLOSE_UP)}
          step={1}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
