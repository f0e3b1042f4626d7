import { checkObject } from '../input/checks.ts';
import type { Path } from '../paths/path.ts';
import type { AnyObstacles, Ball, Hit, Outline, PreparedObstacles, Shape } from '../types.ts';
import { firstHit } from './first-hit.ts';
import { plainItems, type Item } from './items.ts';

/** Checked obstacles, with their own way of finding the ones that matter. */
export interface Terrain {
  readonly items: readonly Item[];
  firstHit(path: Path): Hit | null;
  /** In order, the indices of at least all the obstacles that touch or hold the ball. */
  near(ball: Ball): Iterable<number>;
}

export function isPrepared(
  obstacles: AnyObstacles,
): obstacles is PreparedObstacles<Shape | Outline> & Terrain {
  return 'firstHit' in obstacles;
}

/** Checks obstacles, and gives plain ones the manners of a prepared set. */
export function terrainOf(obstacles: AnyObstacles): Terrain {
  checkObject(obstacles, 'obstacles');
  if (isPrepared(obstacles)) return obstacles;
  const items = plainItems(obstacles as readonly (Shape | Outline)[]);
  return { items, firstHit: (path) => firstHit(path, items), near: () => items.keys() };
}
