import { type Ball as BallData, type Vec, vec } from '@carom/core';
import { Ball, Label, Line, Point, useView } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import type { Sighting } from './frames.ts';

const TICK_PIXELS = 7;

interface FrameMarksProps {
  readonly ball: BallData;
  readonly sighting: Sighting;
  /** Numbers the frames, in a row at this height. */
  readonly numbersAt?: number;
}

/** The ball in every frame after the first. It is solid in the one that catches it. */
export function FrameMarks({ ball, sighting, numbersAt }: FrameMarksProps): ReactElement {
  const { frames, caught } = sighting;
  return (
    <>
      {[ball.center, ...frames].map((center, index) => (
        <Fragment key={index}>
          {index > 0 && (
            <Ball
              center={center}
              radius={ball.radius}
              variant={caught && index === frames.length ? 'start' : 'ghost'}
              color="start"
            />
          )}
          <Point at={center} color="start" strokeWidth={0} />
          {numbersAt !== undefined && (
            <Label
              at={{ x: center.x, y: numbersAt }}
              toward={{ x: 0, y: 1 }}
              text={`${index}`}
              color="muted"
              words
            />
          )}
        </Fragment>
      ))}
    </>
  );
}

/** The stretch in which the ball's centre would be caught. */
export function WindowMarks({ from, to }: { readonly from: Vec; readonly to: Vec }): ReactElement {
  const tick = vec.scale(
    vec.leftNormal(vec.unit(vec.sub(to, from))),
    TICK_PIXELS / useView().scale,
  );
  return (
    <>
      <Line points={[from, to]} color="purple" strokeWidth={3} />
      <Line points={[vec.add(from, tick), vec.sub(from, tick)]} color="purple" strokeWidth={2} />
      <Line points={[vec.add(to, tick), vec.sub(to, tick)]} color="purple" strokeWidth={2} />
    </>
  );
}
