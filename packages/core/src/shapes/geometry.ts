import { checkShape } from '../input/checks.ts';
import { refuse } from '../input/error.ts';
import { add, fromDeg } from '../math/vec.ts';
import type { ArcShape, Vec } from '../types.ts';
import { ArcCollider } from './arc.ts';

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
  const { spanDeg } = new ArcCollider().load(arc);
  const isRing = spanDeg === 360;
  return {
    start: pointAt(arc, arc.startDeg),
    end: pointAt(arc, isRing ? arc.startDeg : arc.endDeg),
    middle: pointAt(arc, arc.startDeg + spanDeg / 2),
    spanDeg,
    isRing,
  };
}

/** An arc's ends, and the points between them at which it runs level or upright. */
export function arcExtremes(arc: ArcShape): Vec[] {
  const { start, end, spanDeg } = arcGeometry(arc);
  const quarters = [0, 90, 180, 270].filter(
    (deg) => (deg + 720 - (arc.startDeg % 360)) % 360 <= spanDeg,
  );
  return [start, end, ...quarters.map((deg) => pointAt(arc, deg))];
}
