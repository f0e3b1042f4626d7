import type { Vec } from '@carom/core';
import { Ball, Handle, Point } from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from './handle-names.ts';
import type { Trail } from './use-trail.ts';

/** The ball of `useTrail`, with its dots and its handle. */
export function TrailMarks({
  trail,
}: {
  trail: Trail & { pull: (to: Vec) => void };
}): ReactElement {
  const { ball, touches, pull } = trail;
  return (
    <>
      {touches.map(({ center }, index) => (
        <Point key={index} at={center} color="start" strokeWidth={0} />
      ))}
      <Ball {...ball} />
      <Handle
        {...useHandleNames().ball}
        value={ball.center}
        onChange={pull}
        grabRadius={ball.radius}
        step={4}
      />
    </>
  );
}
