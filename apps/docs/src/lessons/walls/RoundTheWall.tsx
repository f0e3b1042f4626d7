import { type Ball, type Contact, type Rect, type SegmentShape, vec } from '@carom/core';
import { Figure, Line } from '@carom/react';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { type Goal, Task } from '../../parts/Task.tsx';
import { TrailMarks } from '../../parts/TrailMarks.tsx';
import { useTrail } from '../../parts/use-trail.ts';
import { Capsule, NamedWall } from './WallMarks.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 150 };
const START: Ball = { center: { x: 110, y: 32 }, radius: 22 };
const WALL: SegmentShape = { kind: 'segment', start: { x: 85, y: 92 }, end: { x: 215, y: 62 } };
const MIDDLE = vec.lerp(WALL.start, WALL.end, 0.5);
const UP = vec.leftNormal(vec.unit(vec.sub(WALL.end, WALL.start)));
const PARTS = ['top', 'end', 'bottom', 'start'] as const;

function partOf({ feature, normal }: Contact): (typeof PARTS)[number] {
  if (feature === 'start' || feature === 'end') return feature;
  return normal.y < 0 ? 'top' : 'bottom';
}

/** The places of a touching ball's centre make two lines and two half circles. */
export function RoundTheWall(): ReactElement {
  const words = useWords(WORDS).roundTheWall;
  const trail = useTrail('roundTheWall', START, WALL);
  const touched = new Set(trail.touches.map(({ contacts }) => partOf(contacts[0])));
  const status = trail.touching
    ? words.touching(words.goals[partOf(trail.touching.contacts[0])])
    : words.clear;
  return (
    <Task
      name="roundTheWall"
      text={words.task}
      goals={PARTS.map((part): Goal => [words.goals[part], touched.has(part)])}
      onReset={trail.reset}
      onShow={trail.tell}

      scene={sceneWith(VIEW, [trail.ball], WALL)}
    >
      <Figure view={VIEW} label={words.label} status={status}>
        <NamedWall wall={WALL} />
        {(trail.told || touched.size === PARTS.length) && (
          <>
            <Capsule wall={WALL} radius={START.radius} />
            <Line
              points={[MIDDLE, vec.addScaled(MIDDLE, UP, START.radius)]}
              color="start"
              strokeWidth={2}
              label="r"
            />
          </>
        )}
        <TrailMarks trail={trail} />
      </Figure>
    </Task>
  );
}
