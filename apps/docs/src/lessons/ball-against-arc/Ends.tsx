import {
  arcGeometry,
  type ArcShape,
  type Rect,
  type SceneBall,
  trace,
  type Vec,
} from '@carom/core';
import {
  alongSegment,
  Arc,
  Ball,
  BouncePath,
  Circle,
  Contact,
  describeScene,
  Figure,
  Handle,
  Label,
  Line,
  snapToPoints,
  useWords as useKitWords,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { bouncing } from '../../parts/motion/players.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 280, height: 160 };
const ARC: ArcShape = {
  kind: 'arc',
  center: { x: 205, y: 80 },
  radius: 54,
  startDeg: 196,
  endDeg: 164,
};
const BALL: SceneBall = { center: { x: 30, y: 70 }, radius: 19, velocity: { x: 170, y: 0 } };
const MIDDLE: Vec = { x: BALL.center.x, y: ARC.center.y };
const RAIL = [
  { ...MIDDLE, y: MIDDLE.y - 26 },
  { ...MIDDLE, y: MIDDLE.y + 26 },
] as const;
const TRACK = [alongSegment(...RAIL), snapToPoints([MIDDLE], 5)];

/** Each end is a peg of radius 0, and a ball can meet both at once. */
export function Ends(): ReactElement {
  const words = useWords(WORDS).ends;
  const kitWords = useKitWords();
  const handles = useHandleNames();
  const [center, setCenter] = useKept('ends.center', BALL.center);
  const ball = { ...BALL, center };
  const route = trace(ball, ball.velocity, ARC);
  const [hit = null] = route.hits;
  const features = hit?.contacts.map(({ feature }) => feature).join();
  const { start, end } = arcGeometry(ARC);
  const reach = {
    radius: ball.radius,
    color: 'purple',
    dash: 'dashed',
    strokeWidth: 1,
    fillOpacity: 0,
  } as const;
  return (
    <Task
      name="ends"
      text={words.task}
      goals={[
        [words.goals.end, features === 'end'],
        [words.goals.both, features === 'start,end'],
      ]}
      onReset={() => setCenter(BALL.center)}
      onShow={() => setCenter(MIDDLE)}
      scene={sceneWith(VIEW, [ball], ARC)}
      play={bouncing}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={describeScene({ version: 1, balls: [ball], obstacles: [ARC] }, { words: kitWords })}
      >
        <Circle center={start} {...reach} />
        <Circle center={end} {...reach} />
        <Arc {...ARC} />
        <Label at={start} toward={{ x: 1, y: 0 }} text="𝑨" color="obstacle" />
        <Label at={end} toward={{ x: 1, y: 0 }} text="𝑩" color="obstacle" />
        <Ball center={center} radius={ball.radius} />
        {hit && <Line points={[center, hit.center]} color="ink" strokeWidth={1} />}
        <BouncePath trace={route} afterHit strokeWidth={2.5} />
        <Contact hit={hit} radius={ball.radius} normals={false} />
        <Handle
          {...handles.ball}
          value={center}
          onChange={setCenter}
          constrain={TRACK}
          grabRadius={ball.radius}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
