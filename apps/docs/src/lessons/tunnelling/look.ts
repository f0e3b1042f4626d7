import { type Ball, type Vec, vec } from '@carom/core';

/** The first of the looks along the move v that finds an overlap. */
export function look(ball: Ball, v: Vec, peg: Ball, looks: number): number | null {
  const reach = peg.radius + ball.radius;
  for (let i = 1; i <= looks; i++) {
    const t = i / looks;
    const center = vec.addScaled(ball.center, v, t);
    if (vec.distance(center, peg.center) < reach) return t; // late
  }
  return null; // a miss, or so it seems
}
