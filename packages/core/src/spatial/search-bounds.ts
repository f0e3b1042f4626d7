import { shapeBounds } from '../shapes/bounds.ts';
import { createCollider } from '../shapes/kinds.ts';
import type { Rect, Shape } from '../types.ts';
import { PADDING } from './corridor.ts';

/** A box round everything that counts as touching the shape. */
export function searchBounds(shape: Shape): Rect {
  const { x, y, width, height } = shapeBounds(shape);
  const pad = PADDING * createCollider(shape).magnitude;
  return { x: x - pad, y: y - pad, width: width + 2 * pad, height: height + 2 * pad };
}
