import type { Feature } from '../../features/feature.ts';
import { distance } from '../../math/vec.ts';
import { chainOf } from '../../outlines/cache.ts';
import type { Chain } from '../../outlines/chain.ts';
import { pieceTree } from '../../outlines/piece-tree.ts';
import { isOutline } from '../../outlines/kinds.ts';
import type { OutlinePiece } from '../../outlines/types.ts';
import { ArcCollider } from '../../shapes/arc.ts';
import type { Collider } from '../../shapes/collider.ts';
import { createCollider } from '../../shapes/kinds.ts';
import type { Visitor } from '../../spatial/box-tree.ts';
import { PADDING, type Corridor } from '../../spatial/corridor.ts';
import { shapeBounds } from '../../shapes/bounds.ts';
import type { Outline, Rect, Shape, Vec } from '../../types.ts';

/** No collider has more, so one number names a piece and a feature of it. */
const FEATURES_PER_PIECE = 4;

export function featureNumber(piece: number, feature: number): number {
  return FEATURES_PER_PIECE * piece + feature;
}

export function pieceOf(feature: number): number {
  return Math.floor(feature / FEATURES_PER_PIECE);
}

/** A wall's form where it was given: one shape, or an outline's many under their tree. */
export class Pieces {
  /** It holds everything that counts as touching them. */
  readonly bounds: Rect;
  /** The summed sizes of their coordinates. */
  readonly magnitude: number;
  /** The centre that it has, or else the middle of its bounds. */
  readonly middle: Vec;
  /** A disc or a ring, which looks the same at every angle. */
  readonly isRound: boolean;
  readonly isClosed: boolean;
  readonly chain: Chain | null;
  private readonly form: Shape | Outline;
  /** An outline's are made as balls come near them. */
  private readonly colliders: (Collider | undefined)[];

  constructor(form: Shape | Outline, path: string) {
    this.form = form;
    const chain = (this.chain = isOutline(form) ? chainOf(form, path) : null);
    const only = isOutline(form) ? undefined : createCollider(form);
    this.colliders = chain ? chain.pieces.map(() => undefined) : [only];
    this.isRound = form.kind === 'circle' || (only instanceof ArcCollider && only.spanDeg === 360);
    // An end written as the start plus 360 may fall short by its last digit.
    this.isClosed =
      chain?.isClosed ?? (only instanceof ArcCollider ? only.spanDeg > 360 - 1e-9 : this.isRound);
    const { x, y, width, height } = chain?.bounds ?? shapeBounds(form as Shape);
    this.middle = 'center' in form ? form.center : { x: x + width / 2, y: y + height / 2 };
    this.magnitude = only?.magnitude ?? Math.abs(x) + Math.abs(y) + width + height;
    const pad = PADDING * this.magnitude;
    this.bounds = { x: x - pad, y: y - pad, width: width + 2 * pad, height: height + 2 * pad };
  }

  collider(piece: number): Collider {
    return (this.colliders[piece] ??= createCollider(
      ((this.chain as Chain).pieces[piece] as OutlinePiece).shape,
    ));
  }

  feature(number: number): Feature {
    return this.collider(pieceOf(number)).features[number % FEATURES_PER_PIECE] as Feature;
  }

  /** Visits the pieces that the corridor may meet. */
  search(corridor: Corridor, visitor: Visitor): void {
    if (this.chain) pieceTree(this.chain).search(corridor, visitor);
    else visitor.visit(0);
  }

  contains(point: Vec): boolean {
    const { form, chain } = this;
    if (chain) return chain.contains(point);
    return this.isClosed && 'radius' in form && distance(point, form.center) < form.radius;
  }

  /** The radii of the ring that it sweeps as it turns about this point. They err on the wide side. */
  sweptRing(pivot: Vec): [inner: number, outer: number] {
    const { form } = this;
    // By kind, since an outline's `radius` need not bound it.
    if (form.kind === 'circle' || form.kind === 'arc') {
      const apart = distance(pivot, form.center);
      return [form.kind === 'arc' ? Math.abs(form.radius - apart) : 0, form.radius + apart];
    }
    const { x, y, width, height } = this.bounds;
    const corner = {
      x: pivot.x < x + width / 2 ? x + width : x,
      y: pivot.y < y + height / 2 ? y + height : y,
    };
    return [0, distance(pivot, corner)];
  }
}
