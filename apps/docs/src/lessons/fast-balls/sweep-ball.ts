import { type Ball, type Vec, vec } from '@carom/core';

/** The fraction of the move v at which the ball hits the peg. */
export function sweepBall(ball: Ball, v: Vec, peg: Ball): number | null {
  const length = vec.length(v);
  if (length === 0) return null; // not moving

  const d = vec.sub(peg.center, ball.center);
  const along = vec.dot(d, v) / length;
  if (along <= 0) return null; // moving away

  const p2 = vec.addScaled(ball.center, v, along / length);
  const h = vec.distance(p2, peg.center);
  const reach = peg.radius + ball.radius;
  if (h >= reach) return null; // a miss, or a graze

  const moveBack = Math.sqrt((reach - h) * (reach + h));
  const t = Math.max(0, (along - moveBack) / length);
  return t <= 1 ? t : null; // past 1 is a later frame
}
