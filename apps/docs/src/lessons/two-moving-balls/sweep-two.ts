import { type Ball, type Vec, vec } from '@carom/core';
import { sweepBall } from '../fast-balls/sweep-ball.ts';

/** When and where two balls meet, as a moves by v and b by u. */
export function sweepTwo(
  a: Ball,
  v: Vec,
  b: Ball,
  u: Vec,
): { t: number; centerA: Vec; centerB: Vec; normal: Vec } | null {
  const w = vec.sub(v, u); // as b sees it
  const t = sweepBall(a, w, b);
  if (t === null) return null;

  const centerA = vec.addScaled(a.center, v, t); // v, not w
  const centerB = vec.addScaled(b.center, u, t);
  const normal = vec.unit(vec.sub(centerA, centerB));
  return { t, centerA, centerB, normal };
}
