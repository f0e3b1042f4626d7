import { type Ball, type Vec, vec } from '@carom/core';

export function sweepPeg(ball: Ball, v: Vec, peg: Ball): number | null {
  const length = vec.length(v);
  if (length === 0) return null;
  const d = vec.sub(peg.center, ball.center);
  const along = vec.dot(d, v) / length;
  if (along <= 0) return null;
  const reach = peg.radius + ball.radius;
  const h = Math.abs(vec.cross(d, v)) / length;
  if (h >= reach) return null;
  const moveBack = Math.sqrt((reach - h) * (reach + h));
  const t = Math.max(0, (along - moveBack) / length);
  if (t > 1) return null;
  return t;
}
