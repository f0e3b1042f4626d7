import { type SegmentShape, vec } from '@carom/core';
import { Arc, Label, Line, Segment } from '@carom/react';
import type { ReactElement } from 'react';

const ENDLESS = 1000;

/** A wall with its ends named A and B, and with `line` the endless line that it lies on. */
export function NamedWall({
  wall,
  line,
}: {
  readonly wall: SegmentShape;
  readonly line?: boolean;
}): ReactElement {
  const { start, end } = wall;
  const beyond = vec.scale(vec.unit(vec.sub(end, start)), ENDLESS);
  const below = vec.leftNormal(vec.sub(start, end));
  return (
    <>
      {line && <Line points={[vec.sub(start, beyond), vec.add(end, beyond)]} dash="dashed" />}
      <Segment start={start} end={end} />
      <Label at={start} toward={below} text="𝑨" color="obstacle" />
      <Label at={end} toward={below} text="𝑩" color="obstacle" />
    </>
  );
}

/** Every place of the centre of a ball that touches the wall. */
export function Capsule({
  wall,
  radius,
}: {
  readonly wall: SegmentShape;
  readonly radius: number;
}): ReactElement {
  const { start, end } = wall;
  const deg = vec.toDeg(vec.sub(end, start));
  const look = { strokeWidth: 1.25, dash: 'dashed' } as const;
  return (
    <>
      {[90, 270].map((turn) => {
        const out = vec.fromDeg(deg + turn, radius);
        return (
          <Line
            key={turn}
            points={[vec.add(start, out), vec.add(end, out)]}
            color="obstacle"
            {...look}
          />
        );
      })}
      <Arc
        center={start}
        radius={radius}
        startDeg={deg + 90}
        endDeg={deg + 270}
        color="purple"
        {...look}
      />
      <Arc
        center={end}
        radius={radius}
        startDeg={deg - 90}
        endDeg={deg + 90}
        color="purple"
        {...look}
      />
    </>
  );
}
