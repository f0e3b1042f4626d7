import { checkShape } from '../input/checks.ts';
import type { Rect, Shape, Vec } from '../types.ts';
import { kindOf } from './kinds.ts';

/** The smallest upright rectangle that holds the points, of which there must be one at least. */
export function boundsOfPoints(points: Iterable<Vec>): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The smallest upright rectangle that holds a shape. */
export function shapeBounds(shape: Shape): Rect {
  checkShape(shape, 'shape');
  return boundsOfPoints(kindOf(shape).extremes(shape));
}
