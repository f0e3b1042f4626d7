import { clearance } from '../../packages/core/test/support/distance.ts';
import type { BallState, Box } from '../engines/types.ts';
import { Neighbours } from './neighbours.ts';

/** Kinetic and potential, for balls of unit mass, with the floor as zero. */
export function energyOf(box: Box, balls: readonly BallState[]): number {
  return balls.reduce(
    (sum, { center, velocity }) =>
      sum + (velocity.x ** 2 + velocity.y ** 2) / 2 + box.gravity * (box.height - center.y),
    0,
  );
}

export interface Faults {
  /** The deepest that a ball in the box has sunk into another or into an obstacle, in radii. */
  readonly overlap: number;
  /** The balls whose centre is outside the box, or is no number. */
  readonly escaped: number[];
}

export function faultsOf(box: Box, balls: readonly BallState[]): Faults {
  const { width, height, radius, pegs = [], dividers = [] } = box;
  const seen = new Neighbours(2 * radius);
  // The pegs of a box are all of one size.
  const pegReach = radius + (pegs[0]?.radius ?? 0);
  const pegCenters = new Neighbours(pegReach);
  for (const { center } of pegs) pegCenters.add(center);
  const escaped: number[] = [];
  let depth = 0;
  for (const [index, { center }] of balls.entries()) {
    const toWall = Math.min(center.x, center.y, width - center.x, height - center.y);
    if (toWall >= 0) {
      depth = Math.max(depth, radius - toWall, 2 * radius - seen.nearest(center));
      if (pegs.length > 0) depth = Math.max(depth, pegReach - pegCenters.nearest(center));
      depth = Math.max(depth, radius - clearance(dividers, center));
      seen.add(center);
    } else {
      escaped.push(index);
    }
  }
  return { overlap: depth / radius, escaped };
}
