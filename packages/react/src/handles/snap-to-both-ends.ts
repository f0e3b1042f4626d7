import { vec, type SceneBall, type Shape, type Vec } from '@carom/core';
import { hitsBothEnds, restingPlaces } from '../sweep/both-ends.ts';
import type { Constraint } from './constraints.ts';

const SNAP_PIXELS = 8;

function ontoLine(point: Vec, through: Vec, direction: Vec): Vec {
  const forward = vec.unit(direction);
  return vec.addScaled(through, forward, vec.dot(vec.sub(point, through), forward));
}

/**
 * Pulls a ball's centre, or the tip of its motion, onto a line that meets both ends of an arc at
 * once. No hand could find that line: it has no width.
 */
export function snapToBothEnds(
  ball: SceneBall,
  obstacles: readonly Shape[],
  moved: 'center' | 'velocity',
): Constraint {
  const { center, radius, velocity } = ball;
  return (point, pixel) => {
    for (const arc of obstacles.filter((shape) => shape.kind === 'arc')) {
      for (const target of restingPlaces(radius, arc)) {
        const direction = moved === 'center' ? velocity : vec.sub(target, center);
        const snapped = ontoLine(point, target, direction);
        if (vec.distance(snapped, point) >= SNAP_PIXELS * pixel) continue;
        const works =
          moved === 'center'
            ? hitsBothEnds({ center: snapped, radius }, velocity, arc)
            : hitsBothEnds(ball, vec.sub(snapped, center), arc);
        if (works) return snapped;
      }
    }
    return point;
  };
}
