import type { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';
import { ArcCollider } from '../shapes/arc.ts';
import type { Collider, Mask } from '../shapes/collider.ts';
import { SegmentCollider } from '../shapes/segment.ts';
import type { Vec } from '../types.ts';
import type { Chain } from './chain.ts';
import type { OutlinePiece } from './types.ts';

/** This many tolerances from a wall, rounding cannot put a point on its wrong side. */
export const CLEAR: number = 2 ** 12;

/** Rounding leaves a step between two arcs, so for a slanting ray they overlap by this many tolerances. */
const OVERLAP = 64;

/** A ray that has reached a wall is on neither side, so it is asked where it has just come from. */
function isInside(solid: Chain, feature: Feature, probe: Probe): boolean {
  feature.measure(probe);
  const back = Math.abs(probe.height) < CLEAR * probe.tolerance ? CLEAR * probe.tolerance : 0;
  return solid.contains({
    x: probe.x + back * (probe.nx / 256 - probe.ux),
    y: probe.y + back * (probe.ny / 256 - probe.uy),
  });
}

/** The sine of the steepest angle at which a ball counts as running along a wall. */
const GLANCING = 0.015;

function runsThrough(probe: Probe, joint: Vec, tangent: Vec, sense: 1 | -1): boolean {
  if (sense * (probe.ux * tangent.x + probe.uy * tangent.y) < 1 - GLANCING) return false;
  const dx = probe.x - joint.x;
  const dy = probe.y - joint.y;
  const near = CLEAR * probe.tolerance;
  const aside = Math.abs(dx * tangent.y - dy * tangent.x);
  // Rounding could put a ray behind the next piece before that has seen it.
  const isBall = aside > near && aside <= probe.radius + near;
  return isBall && Math.abs(dx * tangent.x + dy * tangent.y) <= near;
}

/** Makes a segment or an arc behave as a piece of its outline. */
export class PieceMask implements Mask {
  piece: OutlinePiece | null;
  /** The outline, if it lets out a ball that is inside it. */
  solid: Chain | null;

  constructor(piece: OutlinePiece | null, solid: Chain | null) {
    this.piece = piece;
    this.solid = solid;
  }

  isNearest(collider: Collider, feature: Feature, probe: Probe): boolean {
    const { tolerance } = probe;
    if (probe.radius === 0) probe.tolerance *= OVERLAP;
    const isInRegion = collider.isInRegion(feature, probe);
    probe.tolerance = tolerance;
    if (!isInRegion) return false;
    if (feature.isEnd ? this.#isBesideNeighbour(feature, probe) : this.#isHandedOn(feature, probe))
      return false;
    return !this.solid || !isInside(this.solid, feature, probe);
  }

  /** A ball that runs along the wall through a smooth joint is the next piece's from there on. */
  #isHandedOn(face: Feature, probe: Probe): boolean {
    face.measure(probe);
    if (Math.abs(probe.nx * probe.ux + probe.ny * probe.uy) > GLANCING) return false;
    const piece = this.piece as OutlinePiece;
    if (piece.next === piece) return false;
    return (
      (piece.isSmooth && runsThrough(probe, piece.to, piece.toTangent, 1)) ||
      (!!piece.previous?.isSmooth && runsThrough(probe, piece.from, piece.fromTangent, -1))
    );
  }

  /** There the next piece is nearer than the joint, which would be a ghost bump if it blocked. */
  #isBesideNeighbour(end: Feature, { x, y, tolerance }: Probe): boolean {
    const { from, to, previous, next, sense } = this.piece as OutlinePiece;
    if ((end.name === 'end') === sense >= 0) {
      return (
        !!next && (x - to.x) * next.fromTangent.x + (y - to.y) * next.fromTangent.y > tolerance
      );
    }
    const back = previous?.toTangent;
    return !!back && (from.x - x) * back.x + (from.y - y) * back.y > tolerance;
  }
}

const mask = /* @__PURE__ */ new PieceMask(null, null);
const arc = /* @__PURE__ */ new ArcCollider();
const segment = /* @__PURE__ */ new SegmentCollider();

/** A piece's collider, on loan until the next call. Allocates nothing. */
export function borrowPiece(piece: OutlinePiece, solid: Chain | null): Collider {
  const { shape } = piece;
  mask.piece = piece;
  mask.solid = solid;
  const collider = shape.kind === 'arc' ? arc.load(shape) : segment.load(shape);
  collider.mask = mask;
  return collider;
}
