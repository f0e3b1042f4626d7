import { distance } from '../math/vec.ts';
import type { Vec } from '../types.ts';
import type { OutlinePiece } from './types.ts';

/**
 * A piece's share of the winding number about a point: whether its chord crosses the ray to the
 * right, and whether the point lies between chord and arc. Ties go as for a point a hair to the
 * right and less of a hair below, so that a joint is counted once.
 */
export function windingOf({ shape, from, to, sense }: OutlinePiece, point: Vec): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const side = Math.sign(dx * (point.y - from.y) - dy * (point.x - from.x) || -dy || dx);
  const crossing = +(from.y <= point.y) - +(to.y <= point.y);
  const isInBulge =
    shape.kind === 'arc' && side !== sense && distance(point, shape.center) < shape.radius;
  return (crossing === side ? crossing : 0) + (isInBulge ? sense : 0);
}
