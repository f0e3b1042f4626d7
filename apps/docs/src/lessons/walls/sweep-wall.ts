import { type Ball, type SegmentShape, type Vec, vec } from '@carom/core';
import { sweepBall } from '../fast-balls/sweep-ball.ts';

/** The fraction of the move v at which the ball hits the wall. */
export function sweepWall(
  ball: Ball,
  v: Vec,
  wall: SegmentShape,
): number | null {
  const candidates = [
    sweepSide(ball, v, wall),
    sweepBall(ball, v, { center: wall.start, radius: 0 }),
    sweepBall(ball, v, { center: wall.end, radius: 0 }),
  ].filter((t) => t !== null);
  return candidates.length > 0 ? Math.min(...candidates) : null;
}

function sweepSide(ball: Ball, v: Vec, wall: SegmentShape): number | null {
  const aToB = vec.sub(wall.end, wall.start);
  const fromA = vec.sub(ball.center, wall.start);
  let n = vec.unit(vec.leftNormal(aToB));
  if (vec.dot(fromA, n) < 0) n = vec.scale(n, -1); // face the ball

  const height = vec.dot(fromA, n);
  const closing = -vec.dot(v, n);
  if (closing <= 0) return null; // parallel, or leaving

  const t = Math.max(0, (height - ball.radius) / closing);
  if (t > 1) return null; // a later frame

  const p3 = vec.addScaled(ball.center, v, t);
  const s = vec.dot(vec.sub(p3, wall.start), aToB) / vec.dot(aToB, aToB);
  return s >= 0 && s <= 1 ? t : null;
}
