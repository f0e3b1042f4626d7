import { type Vec, vec } from '@carom/core';

export function velocityAt(q: Vec, pivot: Vec, omega: number): Vec {
  const arm = vec.sub(q, pivot);
  return { x: -omega * arm.y, y: omega * arm.x };
}

export function bounceOffWall(v: Vec, wallVelocity: Vec, n: Vec, e: number): Vec {
  const closing = -vec.dot(vec.sub(v, wallVelocity), n);
  return closing > 0 ? vec.addScaled(v, n, (1 + e) * closing) : v;
}
