import { type Vec, vec } from '@carom/core';
import { Ball, Figure, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { onPaper, pair } from '../../parts/graph-paper.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Legs } from '../../parts/Legs.tsx';
import { Moving } from '../../parts/motion/Moving.tsx';
import { passing } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { SCREEN, START, TARGET } from './scenes.ts';
import { WORDS } from './words.ts';

const RADIUS = 0.6;
const OPENING = { center: START, move: { x: 4, y: -3 } };

/** A move is two numbers, and they do not depend on where it starts. */
export function TwoNumbers(): ReactElement {
  const words = useWords(WORDS).twoNumbers;
  const [{ center, move }, setState] = useKept('twoNumbers.state', OPENING);
  const end = vec.add(center, move);
  return (
    <Task
      name="twoNumbers"
      text={words.task}
      goals={[
        [words.land, vec.distance(end, TARGET) === 0],
        [words.elsewhere, vec.distance(center, START) > 0],
      ]}
      onReset={() => setState(OPENING)}
      scene={sceneWith(SCREEN, [{ center, radius: RADIUS, velocity: move }])}
      play={passing}
    >
      <Figure
        view={SCREEN}
        grid={1}
        axes
        label={words.label}
        status={words.status(pair(center), pair(move), pair(end))}
      >
        <Point at={TARGET} symbol="cross" color="purple" />
        <Ball center={end} radius={RADIUS} variant="end" />
        <Ball center={center} radius={RADIUS} />
        <Legs from={center} by={move} />
        <Vector from={center} to={end} label="𝒗" />
        <NamedHandle
          of="ball"
          value={center}
          onChange={(to: Vec) => setState({ center: to, move })}
          constrain={onPaper(SCREEN)}
          grabRadius={RADIUS}
          step={1}
        />
        <NamedHandle
          of="move"
          origin={center}
          value={move}
          onChange={(to: Vec) => setState({ center, move: to })}
          constrain={onPaper(SCREEN)}
          grabRadius={RADIUS}
          step={1}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
