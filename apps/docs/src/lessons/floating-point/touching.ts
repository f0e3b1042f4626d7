import { type Ball, type Vec, vec } from '@carom/core';

const size = ({ center, radius }: Ball): number =>
  Math.abs(center.x) + Math.abs(center.y) + radius;

/** How much rounding the numbers of these two may already carry. */
export function toleranceOf(ball: Ball, peg: Ball): number {
  return 4 * Number.EPSILON * (size(ball) + size(peg));
}

/** Is this a hit at t = 0? */
export function isBlocked(ball: Ball, v: Vec, peg: Ball): boolean {
  const d = vec.sub(peg.center, ball.center);
  const tolerance = toleranceOf(ball, peg);
  const gap = vec.length(d) - (peg.radius + ball.radius);
  if (gap > tolerance) return false; // clear, so sweep as usual

  const along = vec.dot(d, vec.unit(v));
  return along > tolerance; // only going deeper counts
}
