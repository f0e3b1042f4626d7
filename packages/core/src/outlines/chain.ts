import { RADIANS_PER_DEGREE } from '../math/degrees.ts';
import { boundsOfPoints } from '../shapes/bounds.ts';
import { arcExtremes } from '../shapes/geometry.ts';
import { Beam, CapsuleTree } from '../spatial/capsule-tree.ts';
import type { Capsule } from '../spatial/capsules.ts';
import { PADDING } from '../spatial/corridor.ts';
import type { Outline, Rect, Vec } from '../types.ts';
import { drawOutline } from './draw.ts';
import { Runs } from './runs.ts';
import type { OutlineGeometry, OutlinePiece } from './types.ts';
import { windingOf } from './winding.ts';

const ray = /* @__PURE__ */ new Beam();

function extremesOf({ shape, from, to }: OutlinePiece): Vec[] {
  return [from, to, ...(shape.kind === 'arc' ? arcExtremes(shape).slice(2) : [])];
}

/** Round a piece's chord, as far as it bulges and as far as rounding may move it. */
function capsuleOf({ shape, from, to }: OutlinePiece): Capsule {
  if (shape.kind === 'segment') return { from, to, radius: 0 };
  const quarter = ((shape.endDeg - shape.startDeg) * RADIANS_PER_DEGREE) / 4;
  return { from, to, radius: shape.radius * (2 * Math.sin(quarter) ** 2 + PADDING) };
}

/** An outline's pieces under a tree. It never changes, so all equal outlines can share one. */
export class Chain implements OutlineGeometry {
  readonly kind = 'chain';
  /** The checked, plain copy that it was made from. */
  readonly outline: Outline;
  readonly pieces: readonly OutlinePiece[];
  readonly tolerance: number;
  readonly isClosed: boolean;
  readonly isSolid: boolean;
  #bounds: Rect | undefined;
  #capsules: CapsuleTree | undefined;
  #runs: Runs | undefined;

  constructor(outline: Outline, path: string) {
    const { pieces, tolerance } = drawOutline(outline, path);
    this.outline = outline;
    this.pieces = pieces;
    this.tolerance = tolerance;
    this.isClosed = pieces.some((piece) => piece.isClosed);
    this.isSolid = this.isClosed && outline.solid === true;
  }

  get bounds(): Rect {
    const { pieces } = this;
    return (this.#bounds ??= boundsOfPoints(
      pieces.length > 0 ? pieces.flatMap(extremesOf) : [{ x: 0, y: 0 }],
    ));
  }

  /** Its pieces by `part`. */
  get capsules(): CapsuleTree {
    return (this.#capsules ??= new CapsuleTree(this.pieces.map(capsuleOf)));
  }

  /** Fewer of them, for a straight move against a thin wall. */
  get runs(): Runs {
    return (this.#runs ??= new Runs(this.pieces, capsuleOf));
  }

  /** Do its loops wind round the point? That is SVG's `nonzero` rule. */
  contains(point: Vec): boolean {
    let winding = 0;
    ray.x = point.x;
    ray.y = point.y;
    ray.length = Infinity;
    this.capsules.search(ray, {
      visit: (part) => {
        const piece = this.pieces[part] as OutlinePiece;
        if (piece.isClosed) winding += windingOf(piece, point);
      },
    });
    return winding !== 0;
  }
}
