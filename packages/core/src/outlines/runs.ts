import { SMOOTH } from '../math/touch.ts';
import type { Visitor } from '../spatial/box-tree.ts';
import { CapsuleTree, type Beam } from '../spatial/capsule-tree.ts';
import { enclose, type Capsule } from '../spatial/capsules.ts';
import { distance } from '../math/vec.ts';
import type { OutlinePiece } from './types.ts';

/** Scanning this many joints costs less than the levels of the tree that they replace. */
const LONGEST_RUN = 8;
/** A run's head is its first part, how many plain pieces it has, its summed sizes, and its least radius. */
const HEAD = 4;
/** A joint is its place, its tangent, and the chord of the piece that ends there. */
const STRIDE = 5;
/** Signs this near to changing count as changed: in radians, and as a share of the summed sizes. */
const ANGLE_MARGIN = 10 * SMOOTH;
const MARGIN = 1e-10;

/** Both its joints are smooth, and it turns so little that no sign below can change twice along it. */
function isPlain({ shape, isSmooth, previous }: OutlinePiece): boolean {
  const isShort = shape.kind === 'segment' || shape.endDeg - shape.startDeg < 100;
  return isShort && isSmooth && previous?.isSmooth === true;
}

function radiusOf(piece: OutlinePiece | null): number {
  return piece?.shape.kind === 'arc' ? piece.shape.radius : Infinity;
}

function rowOf(run: readonly OutlinePiece[]): number[] {
  const first = run[0] as OutlinePiece;
  if (!isPlain(first)) return [first.part, 0];
  const { from, fromTangent } = first;
  const joints = [from.x, from.y, fromTangent.x, fromTangent.y, 0];
  let sizes = Math.abs(from.x) + Math.abs(from.y);
  let tightest = radiusOf(first.previous);
  for (const piece of run) {
    const { shape, to, toTangent } = piece;
    const chord = distance(piece.from, to);
    joints.push(to.x, to.y, toTangent.x, toTangent.y, chord);
    sizes += chord + (shape.kind === 'arc' ? shape.radius : 0);
    tightest = Math.min(tightest, radiusOf(piece), radiusOf(piece.next));
  }
  return [first.part, run.length, sizes, tightest, ...joints];
}

/**
 * An outline's pieces in smooth runs under a tree, for a straight move. On a smooth wall, a ball
 * begins to sink where its centre's line crosses the offset curve, or where it runs along the
 * tangent, or where it starts. Each shows as a change of sign from one joint to the next, so the
 * solver is spared all the pieces round the one that is struck.
 */
export class Runs implements Visitor {
  readonly #tree: CapsuleTree;
  /** A row for each run: its head, and then its joints, which are one more than its pieces. */
  readonly #rows: Float64Array;
  readonly #starts: number[] = [];
  #beam!: Beam;
  #visitor!: Visitor;

  constructor(pieces: readonly OutlinePiece[], capsuleOf: (piece: OutlinePiece) => Capsule) {
    const runs: OutlinePiece[][] = [];
    let run: OutlinePiece[] = [];
    for (const piece of pieces) {
      const last = run.at(-1);
      const goesOn = last?.next === piece && isPlain(last) && isPlain(piece);
      if (goesOn && run.length < LONGEST_RUN) run.push(piece);
      else runs.push((run = [piece]));
    }
    const rows: number[] = [];
    for (const one of runs) {
      this.#starts.push(rows.length);
      rows.push(...rowOf(one));
    }
    this.#rows = new Float64Array(rows);
    this.#tree = new CapsuleTree(runs.map((one) => enclose(one.map(capsuleOf))));
  }

  /** Visits the parts at which the ball may begin to sink, roughly in the order it meets them. */
  search(beam: Beam, visitor: Visitor): void {
    this.#beam = beam;
    this.#visitor = visitor;
    this.#tree.search(beam, this);
  }

  visit(run: number): void {
    const joints = this.#rows;
    const head = this.#starts[run] as number;
    const first = (joints[head] as number) | 0;
    const count = (joints[head + 1] as number) | 0;
    if (count === 0) return this.#visitor.visit(first);
    const beam = this.#beam;
    const { x, y, ux, uy, radius } = beam;
    const base = head + HEAD;
    const sizes = (joints[head + 2] as number) + Math.abs(x) + Math.abs(y);
    const margin = MARGIN * sizes + ANGLE_MARGIN * radius;
    // A bit for each joint, set where a sign is plainly positive; 16 places up, where plainly negative.
    let sides = 0;
    let slants = 0;
    let starts = 0;
    for (let i = 0, at = base; i <= count; i++, at += STRIDE) {
      const dx = (joints[at] as number) - x;
      const dy = (joints[at + 1] as number) - y;
      const tx = joints[at + 2] as number;
      const ty = joints[at + 3] as number;
      const slant = ux * ty - uy * tx;
      // The offset curve is the one that faces the ball.
      const side = ux * dy - uy * dx + radius * (ux * tx + uy * ty) * (2 * +(slant > 0) - 1);
      const start = dx * tx + dy * ty;
      sides |= (+(side > margin) | (+(side < -margin) << 16)) << i;
      slants |= (+(slant > ANGLE_MARGIN) | (+(slant < -ANGLE_MARGIN) << 16)) << i;
      starts |= (+(start > margin) | (+(start < -margin) << 16)) << i;
    }
    // A ball that is sunk into a bend tighter than itself can come at a piece from past the bend's centre.
    const isTight = +(radius + margin >= (joints[head + 3] as number));
    const crossed = changes(sides) | changes(slants) | -isTight;
    for (
      let left = (crossed | changes(starts)) & ((1 << count) - 1);
      left !== 0;
      left &= left - 1
    ) {
      const i = 31 - Math.clz32(left & -left);
      const at = base + STRIDE * (i + 1);
      const dx = (joints[at] as number) - x;
      const dy = (joints[at + 1] as number) - y;
      const reach = radius + (joints[at + 4] as number) + margin;
      // The whole piece lies within its chord of this joint. A start counts only where it stands.
      const along = dx * ux + dy * uy;
      const beyond = along - beam.length * ((crossed >> i) & 1);
      const past = 0.5 * (beyond + Math.abs(beyond) + along - Math.abs(along));
      if (past * past + (ux * dy - uy * dx) ** 2 <= reach * reach) this.#visitor.visit(first + i);
    }
  }
}

/** A bit for each piece, set unless the sign is plainly the same at both its joints. */
function changes(signs: number): number {
  const kept = signs & (signs >> 1);
  return ~(kept | (kept >> 16));
}
