import { type Ball, type Vec, vec } from '@carom/core';

export function sweepPeg(ball: Ball, v: Vec, peg: Ball): number | null {
  const length = vec.length(v);
  if (length === 0) return null;
  const d = vec.sub(peg.center, ball.center);
  const along = vec.dot(d, v) / length;
  if (along <= 0) return null;
  const reach = peg.radius + ball.radius;
  const a = vec.dot(v, v);
  const b = -2 * vec.dot(d, v);
  const c = vec.dot(d, d) - reach * reach;
  const discriminant = b * b - 4 * a * c;
  if (discriminant <= 0) return null;
  const t = Math.max(0, (-b - Math.sqrt(discriminant)) / (2 * a));
  if (t > 1) return null;
  return t;
}
