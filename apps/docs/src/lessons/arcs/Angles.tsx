import { arcGeometry, type ArcShape, type Rect, vec } from '@carom/core';
import { AngleHandle, Arc, Circle, Figure, Label, Line, Point } from '@carom/react';
import type { ReactElement } from 'react';
import { pair as coordinates } from '../../parts/graph-paper.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { wrapped } from './degrees.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: -135, y: -80, width: 270, height: 160 };
const ARC: ArcShape = { kind: 'arc', center: { x: 0, y: 0 }, radius: 65, startDeg: 0, endDeg: 40 };
const SNAP_DEG = 4;

function toQuarters(wanted: number, dragged: boolean): number {
  const quarter = Math.round(wanted / 90) * 90;
  return wrapped(dragged && Math.abs(wanted - quarter) <= SNAP_DEG ? quarter : wanted);
}

/** Cosine and sine turn an angle into a point, and on a screen the angle grows clockwise. */
export function Angles(): ReactElement {
  const words = useWords(WORDS).angles({ arcRadius: ARC.radius });
  const [deg, setDeg] = useKept('angles.deg', ARC.endDeg);
  const arc = { ...ARC, endDeg: deg };
  const { center, radius } = arc;
  const { start, end } = arcGeometry(arc);
  const corner = { x: end.x, y: center.y };
  return (
    <Task
      name="angles"
      text={words.task}
      goals={[
        [words.goals.below, deg === 90],
        [words.goals.negative, end.x < 0 && end.y < 0],
      ]}
      onReset={() => setDeg(ARC.endDeg)}

      scene={sceneWith(VIEW, [], arc)}
    >
      <Figure view={VIEW} label={words.label} status={words.status(shown(deg), coordinates(end))}>
        <Circle
          center={center}
          radius={radius}
          color="muted"
          strokeWidth={1}
          dash="dashed"
          fillOpacity={0}
        />
        <Line points={[center, start]} dash="dotted" />
        <Label at={start} toward={start} text="0°" words />
        <Arc {...arc} />
        <Arc {...arc} radius={12} color="ink" strokeWidth={1} />
        <Label at={vec.fromDeg(deg / 2, 12)} toward={vec.fromDeg(deg / 2)} text="θ" />
        <Line points={[center, end]} color="ink" />
        <Line points={[center, corner]} color="teal" strokeWidth={3} />
        <Line points={[corner, end]} color="purple" strokeWidth={3} />
        {end.x !== 0 && (
          <Label
            at={vec.lerp(center, corner, 0.5)}
            toward={{ x: 0, y: end.y < 0 ? 1 : -1 }}
            text="R cos θ"
            color="teal"
          />
        )}
        {end.y !== 0 && (
          <Label
            at={vec.lerp(corner, end, 0.5)}
            toward={{ x: end.x || -1, y: 0 }}
            text="R sin θ"
            color="purple"
          />
        )}
        <Point at={center} color="obstacle" />
        <Label at={center} toward={vec.scale(end, -1)} text="𝒄" color="obstacle" />
        <AngleHandle
          name="angle"
          label={words.handle}
          color="obstacle"
          {...{ center, radius }}
          value={deg}
          onChange={setDeg}
          constrain={toQuarters}
          step={5}
        />
      </Figure>
    </Task>
  );
}
