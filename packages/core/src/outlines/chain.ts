import { boundsOfPoints } from '../shapes/bounds.ts';
import { arcExtremes } from '../shapes/geometry.ts';
import { BoxTree } from '../spatial/box-tree.ts';
import { Corridor } from '../spatial/corridor.ts';
import { searchBounds } from '../spatial/search-bounds.ts';
import type { Outline, Rect, Vec } from '../types.ts';
import { drawOutline } from './draw.ts';
import type { OutlineGeometry, OutlinePiece } from './types.ts';
import { windingOf } from './winding.ts';

const ray = /* @__PURE__ */ new Corridor();

function extremesOf({ shape, from, to }: OutlinePiece): Vec[] {
  return [from, to, ...(shape.kind === 'arc' ? arcExtremes(shape).slice(2) : [])];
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
  #tree: BoxTree | undefined;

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

  /** Its boxes are numbered by `part`. */
  get tree(): BoxTree {
    return (this.#tree ??= new BoxTree(this.pieces.map((piece) => searchBounds(piece.shape))));
  }

  /** Do its loops wind round the point? That is SVG's `nonzero` rule. */
  contains(point: Vec): boolean {
    const { x, width } = this.bounds;
    if (point.x < x || point.x > x + width) return false;
    let winding = 0;
    ray.x = point.x;
    ray.y = point.y;
    ray.vx = 1;
    ray.until = 2 * width;
    this.tree.search(ray, {
      visit: (part) => {
        const piece = this.pieces[part] as OutlinePiece;
        if (piece.isClosed) winding += windingOf(piece, point);
      },
    });
    return winding !== 0;
  }
}
