import { checkBall, checkObject, checkVec, isBall, isShape, isVec } from '../input/checks.ts';
import { StraightPath } from '../paths/straight.ts';
import type { Ball, Hit, Obstacles, Shape, Vec } from '../types.ts';
import { hitOnDisc } from './disc.ts';
import { firstHit } from './first-hit.ts';
import { checkedList, isPrepared } from './obstacles.ts';
import { passesWide } from './passes-wide.ts';

const path = new StraightPath();
/** The list for a lone shape, reused so that a miss allocates nothing. */
const lone: Shape[] = [];

/**
 * The first moment of a straight move at which the ball touches or overlaps an obstacle and going on
 * would sink it deeper, or null. A graze never blocks, and a ball that is leaving never sticks.
 */
export function sweep(ball: Ball, motion: Vec, obstacles: Obstacles): Hit | null {
  if (!isBall(ball)) checkBall(ball, 'ball');
  if (!isVec(motion)) checkVec(motion, 'motion');
  const shape = obstacles as Shape;
  if (isShape(shape)) {
    if (passesWide(ball, motion, shape)) return null;
    path.set(ball, motion);
    if (shape.kind === 'circle') return hitOnDisc(path, shape);
    lone[0] = shape;
    return firstHit(path, lone);
  }
  checkObject(obstacles, 'obstacles');
  path.set(ball, motion);
  return isPrepared(obstacles) ? obstacles.firstHit(path) : firstHit(path, checkedList(shape));
}
