import { checkObject } from '../input/checks.ts';
import type { Obstacles, Shape } from '../types.ts';
import { firstHit } from './first-hit.ts';
import { checkedList, isPrepared, type Terrain } from './obstacles.ts';

/** Checks obstacles, and gives plain ones the manners of a prepared set. */
export function terrainOf(obstacles: Obstacles): Terrain {
  checkObject(obstacles, 'obstacles');
  if (isPrepared(obstacles)) return obstacles;
  const shapes = checkedList(obstacles as Shape | readonly Shape[]);
  return { shapes, firstHit: (path) => firstHit(path, shapes), near: () => shapes.keys() };
}
