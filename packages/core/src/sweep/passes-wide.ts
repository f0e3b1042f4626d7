import type { Ball, Shape, Vec } from '../types.ts';

/** Far more than the slack of any contact, as a fraction of the same summed sizes. */
const MARGIN = 1e-12;

/**
 * A cheap way to skip the solver: is the whole circle of this shape well clear of the line of the
 * move? It takes no root, and says no whenever it is close, or a product leaves the doubles.
 */
export function passesWide({ center: from, radius }: Ball, { x, y }: Vec, shape: Shape): boolean {
  if (shape.kind === 'segment') return false;
  const dx = shape.center.x - from.x;
  const dy = shape.center.y - from.y;
  const sizes = Math.abs(from.x) + Math.abs(from.y) + Math.abs(dx) + Math.abs(dy);
  const clear = radius + shape.radius + MARGIN * sizes;
  // Both sides are times the length of the move, which the sum of its parts is never less than.
  const across = Math.abs(dx * y - dy * x);
  return across > clear * (Math.abs(x) + Math.abs(y)) + 1e-300 && across < Infinity;
}
