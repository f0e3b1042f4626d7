import { type Ball, type Vec, vec } from '@carom/core';

/** The quadratic formula. Right on paper, and wrong for a distant ball. */
export function schoolbook(ball: Ball, v: Vec, peg: Ball): number | null {
  const d = vec.sub(peg.center, ball.center);
  const a = vec.dot(v, v);
  const b = -2 * vec.dot(d, v);
  const c = vec.dot(d, d) - (peg.radius + ball.radius) ** 2;
  const discriminant = b * b - 4 * a * c;
  if (discriminant <= 0) return null;
  return (-b - Math.sqrt(discriminant)) / (2 * a);
}
