import { checkBall, checkVec, isBall, isVec } from '../input/checks.ts';
import { StraightPath } from '../paths/straight.ts';
import type { Ball, Hit, Obstacles, Vec } from '../types.ts';
import { firstHit } from './first-hit.ts';
import { checkObstacles } from './obstacles.ts';

const path = new StraightPath();

export function checkSweep(ball: Ball, motion: Vec, obstacles: Obstacles): void {
  if (!isBall(ball)) checkBall(ball, 'ball');
  if (!isVec(motion)) checkVec(motion, 'motion');
  checkObstacles(obstacles);
}

/**
 * The first moment of a straight move at which the ball touches or overlaps an obstacle and going on
 * would sink it deeper, or null. A graze never blocks, and a ball that is leaving never sticks.
 */
export function sweep(ball: Ball, motion: Vec, obstacles: Obstacles): Hit | null {
  checkSweep(ball, motion, obstacles);
  path.set(ball, motion);
  return firstHit(path, obstacles);
}
