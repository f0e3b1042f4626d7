import { type ArcShape, type Ball, type Vec, vec } from '@carom/core';
import { isOnArc, pointAt, sweepOutside } from '../arcs/sweep-outside.ts';
import { sweepBall } from '../fast-balls/sweep-ball.ts';

/** The fraction of the move v at which the ball hits the arc. */
export function sweepArc(ball: Ball, v: Vec, arc: ArcShape): number | null {
  const A = pointAt(arc, arc.startDeg);
  const B = pointAt(arc, arc.endDeg);
  const candidates = [
    sweepOutside(ball, v, arc),
    sweepInside(ball, v, arc),
    sweepBall(ball, v, { center: A, radius: 0 }),
    sweepBall(ball, v, { center: B, radius: 0 }),
  ].filter((t) => t !== null);
  return candidates.length > 0 ? Math.min(...candidates) : null;
}

function sweepInside(ball: Ball, v: Vec, arc: ArcShape): number | null {
  const length = vec.length(v);
  if (length === 0) return null; // not moving

  const along = vec.dot(vec.sub(arc.center, ball.center), v) / length;
  const p2 = vec.addScaled(ball.center, v, along / length);
  const h = vec.distance(p2, arc.center);
  const reach = arc.radius - ball.radius;
  if (h >= reach) return null; // true too when R − r is negative

  const step = Math.sqrt((reach - h) * (reach + h));
  const t = (along + step) / length; // forward, not back
  if (t < 0 || t > 1) return null;
  return isOnArc(vec.addScaled(ball.center, v, t), arc) ? t : null;
}
