import type { Ball as Disc } from '@carom/core';
import { Ball, Label, Line } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { toneOf } from './motion/Moving.tsx';
import type { Run } from './motion/run.ts';

export const nameOf = (index: number): string => String.fromCharCode(65 + index);

/** Ball A, B, C… in its own colour. */
export function NamedBall(props: { ball: Disc; index: number; below?: boolean }): ReactElement {
  const { ball, index, below } = props;
  const { center, radius } = ball;
  const color = toneOf(index);
  const toward = { x: -0.6, y: below ? 0.8 : -0.8 };
  const at = { x: center.x + toward.x * radius, y: center.y + toward.y * radius };
  return (
    <>
      <Ball center={center} radius={radius} color={color} />
      <Label at={at} toward={toward} text={nameOf(index)} words color={color} />
    </>
  );
}

/** The way that each ball of a run goes, and where it ends. */
export function Paths({ of }: { of: Run }): ReactElement {
  return (
    <>
      {of.balls.map(({ path, center, radius }, index) => (
        <Fragment key={index}>
          <Line points={path} color={toneOf(index)} strokeWidth={1.5} dash="dashed" />
          <Ball center={center} radius={radius} variant="end" color={toneOf(index)} opacity={0.6} />
        </Fragment>
      ))}
    </>
  );
}
