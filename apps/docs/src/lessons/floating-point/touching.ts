import { type Ball, type Vec, vec } from '@carom/core';

const size = ({ center, radius }: Ball): number =>
  Math.abs(center.x) + Math.abs(center.y) + radius;

/** How much rounding the numbers of these two may already carry. */
export function slackOf(ball: Ball, peg: Ball): number {
  return 4 * Number.EPSILON * (size(ball) + size(peg));
}

/** Is this a hit at t = 0? */
export function isBlocked(ball: Ball, v: Vec, peg: Ball): boolean {
  const vc = vec.sub(peg.center, ball.center);
  const slack = slackOf(ball, peg);
  const gap = vec.length(vc) - (peg.radius + ball.radius);
  if (gap > slack) return false; // clear, so sweep as usual

  const along = vec.dot(vc, vec.unit(v));
  return along > slack; // only going deeper counts
}
