import { type Rect, type SceneBall, type SegmentShape, trace, vec } from '@carom/core';
import {
  alongSegment,
  Ball,
  BouncePath,
  Contact,
  describeSweep,
  Figure,
  Handle,
  snapToPoints,
  useWords as useKitWords,
  Vector,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { bouncing } from '../../parts/motion/players.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { Capsule, NamedWall } from './WallMarks.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 150 };
const WALL: SegmentShape = { kind: 'segment', start: { x: 160, y: 75 }, end: { x: 265, y: 75 } };
const BALL: SceneBall = { center: { x: 32, y: 41 }, radius: 22, velocity: { x: 170, y: 0 } };
const LEVEL = { ...BALL.center, y: WALL.start.y };
const TRACK = [alongSegment({ ...LEVEL, y: 30 }, { ...LEVEL, y: 120 }), snapToPoints([LEVEL], 5)];

/** An end is a peg of radius 0, whose normal turns with the place of the hit. */
export function EndOn(): ReactElement {
  const words = useWords(WORDS).endOn;
  const kitWords = useKitWords();
  const handles = useHandleNames();
  const [center, setCenter] = useKept('endOn.center', BALL.center);
  const ball = { ...BALL, center };
  const route = trace(ball, ball.velocity, WALL);
  const [hit = null] = route.hits;
  return (
    <Task
      name="endOn"
      text={words.task}
      goals={[
        [words.goals.hit, hit !== null],
        [words.goals.back, hit?.contacts[0].normal.y === 0],
      ]}
      onReset={() => setCenter(BALL.center)}
      onShow={() => setCenter(LEVEL)}

      scene={sceneWith(VIEW, [ball], WALL)}
      play={bouncing}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={describeSweep(ball, ball.velocity, WALL, kitWords)}
      >
        <Capsule wall={WALL} radius={ball.radius} />
        <NamedWall wall={WALL} />
        <Ball center={center} radius={ball.radius} />
        <Vector
          from={center}
          to={hit?.center ?? vec.add(center, ball.velocity)}
          strokeWidth={1.25}
        />
        <BouncePath trace={route} afterHit strokeWidth={2.5} />
        <Contact hit={hit} radius={ball.radius} />
        <Handle
          {...handles.ball}
          value={center}
          onChange={setCenter}
          constrain={TRACK}
          grabRadius={ball.radius}
          step={2}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
