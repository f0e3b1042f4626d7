import { type ArcShape, type Ball, type Vec, vec } from '@carom/core';
import { sweepBall } from '../fast-balls/sweep-ball.ts';

/** The fraction of the move v at which the ball hits the arc. */
export function sweepArc(ball: Ball, v: Vec, arc: ArcShape): number | null {
  const { center, radius: R } = arc;
  const start = vec.add(center, vec.fromDeg(arc.startDeg, R));
  const end = vec.add(center, vec.fromDeg(arc.endDeg, R));
  const nc = vec.unit(vec.leftNormal(vec.sub(end, start)));

  function ifOnArc(t: number | null): number | null {
    if (t === null) return null;
    const p3 = vec.addScaled(ball.center, v, t);
    const q = vec.addScaled(center, vec.unit(vec.sub(p3, center)), R);
    return vec.dot(vec.sub(q, start), nc) >= 0 ? t : null;
  }

  const candidates = [
    ifOnArc(meet(ball.center, v, center, R + ball.radius, -1)),
    ifOnArc(meet(ball.center, v, center, R - ball.radius, +1)),
    sweepBall(ball, v, { center: start, radius: 0 }),
    sweepBall(ball, v, { center: end, radius: 0 }),
  ].filter((t) => t !== null);
  return candidates.length > 0 ? Math.min(...candidates) : null;
}

/** When the move enters (side −1) or leaves (side +1) a circle round c. */
function meet(
  p0: Vec,
  v: Vec,
  c: Vec,
  reach: number,
  side: number,
): number | null {
  const along = vec.dot(vec.sub(c, p0), vec.unit(v));
  const vn = vec.distance(vec.addScaled(p0, vec.unit(v), along), c);
  if (vn >= reach) return null; // true too when R − r is negative

  const step = Math.sqrt((reach - vn) * (reach + vn));
  const t = (along + side * step) / vec.length(v);
  return t >= 0 && t <= 1 ? t : null;
}
