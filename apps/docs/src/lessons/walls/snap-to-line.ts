import { type Vec, vec } from '@carom/core';
import { alongSegment, type Constraint, snapToPoints } from '@carom/react';

const ENDLESS = 1000;

/** Leaves a handle free, but pulls it on to a line from a few pixels away. */
export function snapToLine(through: Vec, direction: Vec): Constraint {
  const far = vec.scale(vec.unit(direction), ENDLESS);
  const onLine = alongSegment(vec.sub(through, far), vec.add(through, far));
  return (point, pixel) => snapToPoints([onLine(point, pixel)])(point, pixel);
}
