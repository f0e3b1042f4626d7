import type { Shape } from '../types.ts';
import { ArcCollider } from './arc.ts';
import { CircleCollider } from './circle.ts';
import type { Collider } from './collider.ts';
import { SegmentCollider } from './segment.ts';

const circle = new CircleCollider();
const arc = new ArcCollider();
const segment = new SegmentCollider();

/**
 * The shape's collider, on loan until the next call. It allocates nothing, and goes round the table
 * of kinds so that `sweep` ships without the rest of it.
 */
export function borrowCollider(shape: Shape): Collider {
  if (shape.kind === 'circle') return circle.load(shape);
  return shape.kind === 'arc' ? arc.load(shape) : segment.load(shape);
}
