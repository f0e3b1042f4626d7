import { checkShape, isShape } from '../input/checks.ts';
import type { Path } from '../paths/path.ts';
import type { Ball, Hit, Obstacles, PreparedObstacles, Shape } from '../types.ts';

/** Checked obstacles, with their own way of finding the ones that matter. */
export interface Terrain {
  readonly shapes: readonly Shape[];
  firstHit(path: Path): Hit | null;
  /** In order, the indices of at least all the shapes that touch the ball. */
  near(ball: Ball): Iterable<number>;
}

export function isPrepared(obstacles: Obstacles): obstacles is PreparedObstacles & Terrain {
  return 'firstHit' in obstacles;
}

export function checkedList(obstacles: Shape | readonly Shape[]): readonly Shape[] {
  const shapes: readonly Shape[] = Array.isArray(obstacles) ? obstacles : [obstacles];
  for (let index = 0; index < shapes.length; index++) {
    const shape = shapes[index] as Shape;
    if (!isShape(shape)) checkShape(shape, `obstacles.${index}`);
  }
  return shapes;
}
