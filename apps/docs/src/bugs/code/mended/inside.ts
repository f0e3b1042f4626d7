import { type Ball, type Vec, vec } from '@carom/core';

/** When the ball meets a circle from within. */
export function sweepInside(ball: Ball, v: Vec, circle: Ball): number | null {
  const length = vec.length(v);
  const d = vec.sub(circle.center, ball.center);
  const along = vec.dot(d, v) / length;
  const h = Math.abs(vec.cross(d, v)) / length;
  const reach = circle.radius - ball.radius;
  if (reach < 0) return null;
  const squared = reach * reach - h * h;
  if (squared < 0) return null;
  const t = (along + Math.sqrt(squared)) / length;
  return t >= 0 && t <= 1 ? t : null;
}
