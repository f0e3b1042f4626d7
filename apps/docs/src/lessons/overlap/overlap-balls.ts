import { type Ball, type Vec, vec } from '@carom/core';

export interface WayOut {
  normal: Vec;
  depth: number;
}

/** The shortest way to free the ball, or null if it is free. */
export function overlapBalls(ball: Ball, peg: Ball): WayOut | null {
  const offset = vec.sub(ball.center, peg.center);
  const reach = peg.radius + ball.radius;
  if (vec.dot(offset, offset) >= reach * reach) return null;

  const d = vec.length(offset);
  // With one centre on the other, any way out is as good.
  const normal = d === 0 ? { x: 1, y: 0 } : vec.scale(offset, 1 / d);
  return { normal, depth: reach - d };
}
