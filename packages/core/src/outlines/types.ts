import type { ArcShape, Rect, SegmentShape, Vec } from '../types.ts';

/** Part of an ellipse, as SVG's `A` gives it. */
export interface ArcCommand {
  readonly kind: 'arc';
  readonly radiusX: number;
  readonly radiusY: number;
  readonly angleDeg: number;
  readonly largeArc: boolean;
  /** True towards a growing angle. */
  readonly sweep: boolean;
  readonly to: Vec;
}

/** One command of SVG path data, in absolute coordinates and with its shorthand spelled out. */
export type PathCommand =
  | { readonly kind: 'move'; readonly to: Vec }
  | { readonly kind: 'line'; readonly to: Vec }
  | { readonly kind: 'quadratic'; readonly control: Vec; readonly to: Vec }
  | { readonly kind: 'cubic'; readonly control1: Vec; readonly control2: Vec; readonly to: Vec }
  | ArcCommand
  | { readonly kind: 'close' };

/** One segment or arc of an outline, and how it is joined to its neighbours. */
export interface OutlinePiece {
  readonly shape: SegmentShape | ArcShape;
  /** Its place in `outlineShapes`. */
  readonly part: number;
  /** Its ends, in the order in which the outline runs. */
  readonly from: Vec;
  readonly to: Vec;
  /** The unit direction in which the outline runs at each end. */
  readonly fromTangent: Vec;
  readonly toTangent: Vec;
  /** 1 for an arc that is run towards a growing angle, −1 for one run against it, 0 for a segment. */
  readonly sense: 1 | 0 | -1;
  /** It stands for a curve that is no line or circle, and is true only to within the tolerance. */
  readonly isFitted: boolean;
  /** It belongs to a loop. */
  readonly isClosed: boolean;
  /** The pieces that are joined to `from` and to `to`. Null at a loose end. */
  readonly previous: OutlinePiece | null;
  readonly next: OutlinePiece | null;
  /** `next` goes on at the same tangent, to within a millionth of a radian. */
  readonly isSmooth: boolean;
}

/** An outline as the solver has it. It is shared between callers: do not change it. */
export interface OutlineGeometry {
  readonly pieces: readonly OutlinePiece[];
  readonly bounds: Rect;
  /** Some part of it is a loop, so it has an inside. */
  readonly isClosed: boolean;
  /** The one that was asked for, or else the default. */
  readonly tolerance: number;
}

/** The map (x, y) ↦ (a·x + c·y + e, b·x + d·y + f), as in SVG. A `DOMMatrix` is one. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

/** An outline is scaled and turned about a point, and then moved. */
export interface OutlineMove {
  readonly by?: Vec;
  readonly turnDeg?: number;
  /** One factor, or one along x and one along y. */
  readonly scale?: number | Vec;
  /** Default: the middle of its bounds. */
  readonly about?: Vec;
}
