import { type Vec, vec } from '@carom/core';
import { Circle, Figure, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { factor, onPaper, ORIGIN, pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { useWords } from '../../parts/language.ts';
import { Legs } from '../../parts/Legs.tsx';
import { Moving } from '../../parts/motion/Moving.tsx';
import { passing } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { useVisits } from '../../parts/use-visits.ts';
import { MOVE, PAPER, WORKED } from './scenes.ts';
import { WORDS } from './words.ts';

const WANTED = vec.length(MOVE);
const ANSWERS: readonly Vec[] = [{ x: 5, y: 0 }, { x: -3, y: 4 }, { x: -4, y: -3 }, MOVE];

/** Length comes from Pythagoras, so the moves of one length end on a circle. */
export function Length(): ReactElement {
  const words = useWords(WORDS).length({ length: WORKED.length });
  const { at, visited, go, visitAll, reset } = useVisits('length', { x: 7, y: -3 });
  const found = visited.filter((move) => Math.abs(vec.length(move) - WANTED) < 1e-9);
  const isDone = found.length >= ANSWERS.length;
  const sum = `${factor(at.x)}² + ${factor(at.y)}² = ${shown(vec.dot(at, at))}`;
  return (
    <Task
      name="length"
      text={words.task}
      goals={[
        [words.slanting, found.some(({ x, y }) => x !== 0 && y !== 0)],
        [words.four, isDone],
      ]}
      onReset={reset}
      onShow={() => visitAll(ANSWERS)}
      scene={sceneOfMove(PAPER, at)}
      play={passing}
    >
      <Figure
        view={PAPER}
        grid={1}
        label={words.label}
        status={words.status(pair(at), shown(vec.length(at), 2), sum)}
      >
        {isDone && (
          <Circle
            center={ORIGIN}
            radius={WANTED}
            color="purple"
            dash="dashed"
            strokeWidth={1}
            fillOpacity={0}
          />
        )}
        <Legs from={ORIGIN} by={at} />
        <Vector from={ORIGIN} to={at} label={shown(vec.length(at), 2)} />
        <Point at={ORIGIN} color="start" />
        {found.map((move) => (
          <Point key={pair(move)} at={move} color="purple" />
        ))}
        <NamedHandle
          of="move"
          origin={ORIGIN}
          value={at}
          onChange={go}
          constrain={onPaper(PAPER)}
          step={1}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
