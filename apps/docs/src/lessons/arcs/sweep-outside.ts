import { type ArcShape, type Ball, type Vec, vec } from '@carom/core';
import { sweepBall } from '../fast-balls/sweep-ball.ts';

/** The point of the arc's ring at an angle in degrees. */
export function pointAt(arc: ArcShape, deg: number): Vec {
  const angle = (deg * Math.PI) / 180;
  const outward = { x: Math.cos(angle), y: Math.sin(angle) };
  return vec.addScaled(arc.center, outward, arc.radius);
}

/** Is there a wall where a ball centred at p3 touches the ring? */
export function isOnArc(p3: Vec, arc: ArcShape): boolean {
  const outward = vec.unit(vec.sub(p3, arc.center));
  const q = vec.addScaled(arc.center, outward, arc.radius);
  const A = pointAt(arc, arc.startDeg);
  const B = pointAt(arc, arc.endDeg);
  const k = vec.unit(vec.leftNormal(vec.sub(B, A)));
  return vec.dot(vec.sub(q, A), k) >= 0;
}

/** The fraction of the move v at which the ball hits the outside. */
export function sweepOutside(ball: Ball, v: Vec, arc: ArcShape): number | null {
  const distance = vec.distance(ball.center, arc.center);
  if (distance < arc.radius) return null; // it starts inside

  const t = sweepBall(ball, v, arc); // the ring, as a peg
  if (t === null) return null;
  return isOnArc(vec.addScaled(ball.center, v, t), arc) ? t : null;
}
