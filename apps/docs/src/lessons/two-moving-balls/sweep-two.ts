import { type Ball, type Vec, vec } from '@carom/core';
import { sweepBall } from '../fast-balls/sweep-ball.ts';

/** When and where two balls meet, as A moves by vA and B by vB. */
export function sweepTwo(
  a: Ball,
  vA: Vec,
  b: Ball,
  vB: Vec,
): { t: number; centerA: Vec; centerB: Vec; normal: Vec } | null {
  const w = vec.sub(vA, vB); // as B sees it
  const t = sweepBall(a, w, b);
  if (t === null) return null;

  const centerA = vec.addScaled(a.center, vA, t); // vA, not w
  const centerB = vec.addScaled(b.center, vB, t);
  const normal = vec.unit(vec.sub(centerA, centerB));
  return { t, centerA, centerB, normal };
}
