import { isSound } from '../math/lengths.ts';
import type { Ball, Shape, Vec } from '../types.ts';

/** Far more than the tolerance of any contact, as a fraction of the same summed sizes. */
const MARGIN = 1e-12;

/**
 * A cheap way to skip the solver: does the move stay well clear of this shape's whole circle? It
 * takes no root, and says no whenever it is close, or its products might leave the doubles.
 */
export function passesWide({ center: from, radius }: Ball, { x, y }: Vec, shape: Shape): boolean {
  if (shape.kind !== 'circle' && shape.kind !== 'arc') return false;
  const dx = shape.center.x - from.x;
  const dy = shape.center.y - from.y;
  const sizes = Math.abs(from.x) + Math.abs(from.y) + Math.abs(dx) + Math.abs(dy);
  const clear = (radius + shape.radius + MARGIN * sizes) ** 2;
  const move = x * x + y * y;
  const along = dx * x + dy * y;
  const across = dx * y - dy * x;
  const atStart = dx * dx + dy * dy;
  const atEnd = (dx - x) ** 2 + (dy - y) ** 2;
  // The nearest place is on the way, at the start or at the end. As numbers the tests make one branch.
  const isWide =
    +(across * across > clear * move) |
    (+(along < 0) & +(atStart > clear)) |
    (+(along > move) & +(atEnd > clear));
  return isWide > 0 && isSound(move * move) && isSound(clear * clear);
}
