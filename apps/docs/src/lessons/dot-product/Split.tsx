import { vec } from '@carom/core';
import { Angle, Ball, Direction, Figure, Segment, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { onPaper, ORIGIN, pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { Task } from '../../parts/Task.tsx';
import { VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const WALL = { start: { x: -5, y: 8 }, end: { x: 13, y: -1 } };
const NORMAL = vec.leftNormal(vec.sub(WALL.end, WALL.start));
const START = { x: 5, y: 0 };

/** Any move is a part along a normal plus a part at right angles to it. */
export function Split(): ReactElement {
  const words = useWords(WORDS).split;
  const [v, setV] = useKept('split.v', START);
  const across = vec.scale(NORMAL, vec.dot(v, NORMAL) / vec.dot(NORMAL, NORMAL));
  const along = vec.sub(v, across);
  const [hasAcross, hasAlong] = [vec.dot(v, NORMAL) !== 0, vec.cross(v, NORMAL) !== 0];
  return (
    <Task
      name="split"
      text={words.task}
      goals={[
        [words.along, hasAlong && !hasAcross],
        [words.into, hasAcross && !hasAlong],
      ]}
      onReset={() => setV(START)}
      scene={{ ...sceneOfMove(VIEW, v), obstacles: [{ kind: 'segment', ...WALL }] }}
      play={sweeping}
    >
      <Figure
        view={VIEW}
        grid={1}
        label={words.label}
        status={words.status(pair(v), pair(across), pair(along))}
      >
        <Segment {...WALL} />
        <Direction
          at={vec.lerp(WALL.start, WALL.end, 0.72)}
          direction={NORMAL}
          color="obstacle"
          label="𝒏"
        />
        <Ball center={ORIGIN} radius={0.6} />
        {hasAcross && hasAlong && <Angle at={across} from={ORIGIN} to={v} color="muted" />}
        {hasAcross && <Vector from={ORIGIN} to={across} color="purple" strokeWidth={3.5} />}
        {hasAlong && <Vector from={across} to={v} color="teal" strokeWidth={3.5} />}
        {hasAcross && hasAlong && <Vector from={ORIGIN} to={v} strokeWidth={1.5} label="𝒗" />}
        <NamedHandle
          of="move"
          origin={ORIGIN}
          value={v}
          onChange={setV}
          constrain={onPaper(VIEW)}
          step={1}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
