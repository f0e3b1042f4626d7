import { copy } from '../math/point.ts';
import type { Shape, Vec } from '../types.ts';
import { ArcCollider } from './arc.ts';
import { CircleCollider } from './circle.ts';
import type { Collider } from './collider.ts';
import { arcExtremes } from './geometry.ts';
import { SegmentCollider } from './segment.ts';

/** What the core needs of one kind of shape. */
interface ShapeKind<Kind extends Shape> {
  collider(shape: Kind): Collider;
  /** Its own fields as plain data, each read once. They may be inherited, as a `DOMPoint`'s are. */
  fields(shape: Kind): Kind;
  /** Points that have the same bounds as the shape. */
  extremes(shape: Kind): Vec[];
}

const KINDS: { [Name in Shape['kind']]: ShapeKind<Extract<Shape, { kind: Name }>> } = {
  circle: {
    collider: (circle) => new CircleCollider().load(circle),
    fields: ({ kind, center, radius }) => ({ kind, center: copy(center), radius }),
    extremes: ({ center: { x, y }, radius }) => [
      { x: x - radius, y: y - radius },
      { x: x + radius, y: y + radius },
    ],
  },
  arc: {
    collider: (arc) => new ArcCollider().load(arc),
    fields: ({ kind, center, radius, startDeg, endDeg }) => ({
      kind,
      center: copy(center),
      radius,
      startDeg,
      endDeg,
    }),
    extremes: arcExtremes,
  },
  segment: {
    collider: (segment) => new SegmentCollider().load(segment),
    fields: ({ kind, start, end }) => ({ kind, start: copy(start), end: copy(end) }),
    extremes: ({ start, end }) => [start, end],
  },
};

export function isShapeKind(kind: unknown): boolean {
  return typeof kind === 'string' && Object.hasOwn(KINDS, kind);
}

export function kindOf(shape: Shape): ShapeKind<Shape> {
  return KINDS[shape.kind];
}

/** A collider to keep. */
export function createCollider(shape: Shape): Collider {
  return kindOf(shape).collider(shape);
}

/** A copy that the caller's later changes cannot reach. Keys of the caller's own are kept. */
export function copyShape<Kind extends Shape>(shape: Kind): Kind {
  return { ...shape, ...kindOf(shape).fields(shape) };
}
