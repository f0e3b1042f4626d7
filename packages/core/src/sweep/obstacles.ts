import { checkShape, isShape } from '../input/checks.ts';
import { refuse } from '../input/error.ts';
import type { Obstacles, Shape } from '../types.ts';

// One shape and a list are read alike, without wrapping the one in a new list.

function isList(obstacles: Obstacles): obstacles is readonly Shape[] {
  return Array.isArray(obstacles);
}

export function countOf(obstacles: Obstacles): number {
  return isList(obstacles) ? obstacles.length : 1;
}

export function shapeAt(obstacles: Obstacles, index: number): Shape {
  // Callers stay below `countOf`, and `checkObstacles` refuses a list with holes.
  return isList(obstacles) ? (obstacles[index] as Shape) : obstacles;
}

export function checkObstacles(obstacles: Obstacles): void {
  if (typeof obstacles !== 'object' || obstacles === null) {
    refuse('wrong-type', 'obstacles', obstacles, 'a shape or a list of shapes');
  }
  for (let index = 0, count = countOf(obstacles); index < count; index++) {
    const shape = shapeAt(obstacles, index);
    if (!isShape(shape)) checkShape(shape, `obstacles.${index}`);
  }
}
