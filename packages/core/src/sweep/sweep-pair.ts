import { checkBall, checkVec, isBall, isVec } from '../input/checks.ts';
import { copy, plainBall } from '../math/point.ts';
import { addScaled } from '../math/vec.ts';
import { moves, movesSince, StraightPath } from '../paths/straight.ts';
import type { Ball, PairHit, Vec } from '../types.ts';
import { hitOnDisc } from './lone.ts';

const path = new StraightPath();

/** The first moment at which two balls, moving over the same time, block each other, or null. */
export function sweepPair(a: Ball, motionA: Vec, b: Ball, motionB: Vec): PairHit | null {
  if (!isBall(a)) checkBall(a, 'a');
  if (!isVec(motionA)) checkVec(motionA, 'motionA');
  if (!isBall(b)) checkBall(b, 'b');
  if (!isVec(motionB)) checkVec(motionB, 'motionB');

  // Seen from b, it stands still and a makes the difference of the two moves.
  const before = moves.count;
  path.set(a, motionA);
  path.vx -= motionB.x;
  path.vy -= motionB.y;
  path.aim();
  const hit = hitOnDisc(path, b);
  // A getter has called the solver, over this call's working. Plain copies have no getters.
  if (movesSince(before) > 2) {
    return sweepPair(plainBall(a), copy(motionA), plainBall(b), copy(motionB));
  }
  if (!hit) return null;

  const { t } = hit;
  const { normal } = hit.contacts[0];
  const centerB = addScaled(b.center, motionB, t);
  const point = addScaled(centerB, normal, b.radius);
  return { t, centerA: addScaled(a.center, motionA, t), centerB, point, normal };
}
