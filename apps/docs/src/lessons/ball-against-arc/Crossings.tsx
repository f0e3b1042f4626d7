import {
  type ArcShape,
  explainSweep,
  overlap,
  type Rect,
  type SceneBall,
  sweep,
  vec,
} from '@carom/core';
import {
  alongSegment,
  Arc,
  Ball,
  Circle,
  Figure,
  Handle,
  Label,
  Point,
  snapToPoints,
  Vector,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { passing } from '../../parts/motion/players.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { pointOf, stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 10, y: 0, width: 280, height: 160 };
const RING: ArcShape = {
  kind: 'arc',
  center: { x: 150, y: 80 },
  radius: 55,
  startDeg: 0,
  endDeg: 360,
};
const BALL: SceneBall = { center: { x: 40, y: 58 }, radius: 14, velocity: { x: 230, y: 0 } };
const TIP = vec.add(BALL.center, BALL.velocity);
const SWEEP = explainSweep(BALL, BALL.velocity, RING);
const ROUNDING = 1e-6;

const FACES = (['outer', 'inner'] as const).map((face) => {
  const triangle = stepOf(SWEEP, 'triangle', face);
  const [p2, p3] = [pointOf(triangle, 'p2'), pointOf(triangle, 'p3')];
  // The line crosses each circle twice: at p₃, and at its mirror image in p₂.
  return { face, reach: triangle.values.reach, crossings: [p3, vec.lerp(p3, p2, 2)] };
});
const CROSSINGS = FACES.flatMap(({ crossings }) => crossings);
const TRACK = [alongSegment(BALL.center, TIP), snapToPoints(CROSSINGS)];

/** Of a line's two crossings with each circle, only one takes the ball into the wall. */
export function Crossings(): ReactElement {
  const words = useWords(WORDS).crossings;
  const [center, setCenter] = useKept('crossings.center', BALL.center);
  const ball = { center, radius: BALL.radius };
  const touched = FACES.find(({ crossings }) =>
    crossings.some((at) => vec.distance(at, center) < ROUNDING),
  )?.face;
  const isHit = (sweep(ball, BALL.velocity, RING)?.t ?? 1) < ROUNDING;

  function status(): string {
    if (touched) return words[isHit ? 'hit' : 'leaving'](words.faces[touched]);
    return overlap(ball, RING).length > 0 ? words.sunk : words.clear;
  }

  const [down, up] = [vec.fromDeg(90), vec.fromDeg(270)];
  const slant = vec.fromDeg(35);
  return (
    <Task
      name="crossings"
      text={words.task}
      goals={FACES.map(({ face }) => [words.goals[face], isHit && touched === face])}
      onReset={() => setCenter(BALL.center)}

      scene={sceneWith(VIEW, [BALL], RING)}
      play={passing}
    >
      <Figure view={VIEW} label={words.label} status={status()}>
        {FACES.map(({ face, reach }) => (
          <Circle
            key={face}
            center={RING.center}
            radius={reach}
            strokeWidth={1}
            dash="dashed"
            fillOpacity={0}
          />
        ))}
        <Label
          at={vec.addScaled(RING.center, slant, RING.radius + BALL.radius)}
          toward={slant}
          text="R + r"
          color="obstacle"
        />
        <Label
          at={vec.addScaled(RING.center, down, RING.radius - BALL.radius)}
          toward={up}
          text="R − r"
          color="obstacle"
        />
        <Arc {...RING} />
        <Vector from={BALL.center} to={TIP} strokeWidth={1.25} />
        <Ball {...ball} />
        {CROSSINGS.map((at, index) => (
          <Point key={index} at={at} />
        ))}
        <Handle
          name="point"
          label={words.handle}
          color="start"
          value={center}
          onChange={setCenter}
          constrain={TRACK}
          grabRadius={BALL.radius}
          step={4}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
