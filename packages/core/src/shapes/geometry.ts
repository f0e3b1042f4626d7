import { checkShape } from '../input/checks.ts';
import { refuse } from '../input/error.ts';
import { add, fromDeg } from '../math/vec.ts';
import type { ArcShape, Rect, Shape, Vec } from '../types.ts';
import { ArcOutline } from './arc.ts';

/** The landmarks of an arc. */
export interface ArcGeometry {
  readonly start: Vec;
  /** For a ring, the same as `start`. */
  readonly end: Vec;
  /** The point of the arc halfway between its ends. */
  readonly middle: Vec;
  /** From 0, a point, to 360, a ring. */
  readonly spanDeg: number;
  readonly isRing: boolean;
}

function pointAt(arc: ArcShape, deg: number): Vec {
  return add(arc.center, fromDeg(deg, arc.radius));
}

/** Where an arc begins and ends, and how far it runs, as the solver reads its angles. */
export function arcGeometry(arc: ArcShape): ArcGeometry {
  checkShape(arc, 'arc');
  if (arc.kind !== 'arc') refuse('unknown-kind', 'arc.kind', arc.kind, '"arc"');
  const { spanDeg } = new ArcOutline().load(arc);
  const isRing = spanDeg === 360;
  return {
    start: pointAt(arc, arc.startDeg),
    end: pointAt(arc, isRing ? arc.startDeg : arc.endDeg),
    middle: pointAt(arc, arc.startDeg + spanDeg / 2),
    spanDeg,
    isRing,
  };
}

function extremesOf(shape: Shape): Vec[] {
  if (shape.kind === 'segment') return [shape.start, shape.end];
  const arc: ArcShape =
    shape.kind === 'arc' ? shape : { ...shape, kind: 'arc', startDeg: 0, endDeg: 360 };
  const { start, end, spanDeg } = arcGeometry(arc);
  const quarters = [0, 90, 180, 270].filter(
    (deg) => (deg + 720 - (arc.startDeg % 360)) % 360 <= spanDeg,
  );
  return [start, end, ...quarters.map((deg) => pointAt(arc, deg))];
}

/** The smallest upright rectangle that holds a shape. */
export function shapeBounds(shape: Shape): Rect {
  checkShape(shape, 'shape');
  const points = extremesOf(shape);
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
