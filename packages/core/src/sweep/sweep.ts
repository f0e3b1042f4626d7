import { checkBall, checkObject, checkVec, isBall, isShape, isVec } from '../input/checks.ts';
import { copy, plainBall } from '../math/point.ts';
import { moves, movesSince, StraightPath } from '../paths/straight.ts';
import { borrowCollider } from '../shapes/borrow.ts';
import type { AnyObstacles, Ball, Hit, Outline, Shape, Vec } from '../types.ts';
import { search } from './first-hit.ts';
import { itemOf } from './items.ts';
import { hitOnArc, hitOnCollider, hitOnDisc } from './lone.ts';
import { passesWide } from './passes-wide.ts';
import { isPrepared, terrainOf } from './terrain.ts';

const path = new StraightPath();

/** Reads a list as it goes, so that a miss allocates nothing. */
function hitAmong(obstacles: AnyObstacles): Hit | null {
  checkObject(obstacles, 'obstacles');
  if (isPrepared(obstacles)) return obstacles.firstHit(path);
  search.begin(path);
  if (Array.isArray(obstacles)) {
    for (let index = 0; index < obstacles.length; index++) {
      search.test(itemOf(obstacles[index] as Shape | Outline, index), index);
    }
  } else {
    search.test(itemOf(obstacles as Outline, 0), 0);
  }
  return search.finish();
}

/** For input whose getters call the solver, which reuses its working. They are all read first. */
function sweepCopies(ball: Ball, motion: Vec, obstacles: AnyObstacles): Hit | null {
  const terrain = terrainOf(obstacles);
  path.set(plainBall(ball), copy(motion));
  return terrain.firstHit(path);
}

/**
 * The first moment of a straight move at which the ball touches or overlaps an obstacle and going on
 * would sink it deeper, or null. A graze never blocks, and a ball that is leaving never sticks.
 */
export function sweep(ball: Ball, motion: Vec, obstacles: AnyObstacles): Hit | null {
  if (!isBall(ball)) checkBall(ball, 'ball');
  if (!isVec(motion)) checkVec(motion, 'motion');
  const shape = obstacles as Shape;
  const isLone = isShape(shape);
  if (isLone && passesWide(ball, motion, shape)) return null;
  const before = moves.count;
  path.set(ball, motion);
  let hit: Hit | null;
  if (!isLone) hit = hitAmong(obstacles);
  else if (shape.kind === 'circle') hit = hitOnDisc(path, shape);
  else if (shape.kind === 'arc') hit = hitOnArc(path, shape);
  else hit = hitOnCollider(path, borrowCollider(shape));
  return movesSince(before) > 1 ? sweepCopies(ball, motion, obstacles) : hit;
}
