import type { Ball } from '../types.ts';
import type { Visitor } from './box-tree.ts';
import { BRANCHES, buildNodes, STRIDE, type Capsule } from './capsules.ts';
import { PADDING } from './corridor.ts';

/** A ball on a straight move. A visitor may shorten it. */
export class Beam {
  x = 0;
  y = 0;
  /** Its unit direction. */
  ux = 1;
  uy = 0;
  radius = 0;
  length = 0;
  /** The radius, and all that counts as touching. A search sets it. */
  reach = 0;
}

/** The nodes that wait their turn, and how far along the beam each begins. Searches may nest. */
const waiting = /* @__PURE__ */ new Int32Array(256);
const entries = /* @__PURE__ */ new Float64Array(256);
let held = 0;
const spot = /* @__PURE__ */ new Beam();

/**
 * A fixed, balanced tree of capsules. Round a run of a curve, a capsule is thin where an upright box
 * is fat, so a ball meets the two or three pieces nearest its contact and not the dozens under it.
 */
export class CapsuleTree {
  readonly #nodes: Float64Array;

  constructor(capsules: readonly Capsule[]) {
    this.#nodes = buildNodes(capsules);
  }

  /** In order, the indices of at least all the capsules that a still ball touches. */
  near({ center, radius }: Ball): number[] {
    const found: number[] = [];
    spot.x = center.x;
    spot.y = center.y;
    spot.radius = radius;
    this.search(spot, { visit: (index) => void found.push(index) });
    return found.sort((a, b) => a - b);
  }

  /** Visits the capsules that the beam meets, roughly in the order it meets them. */
  search(beam: Beam, visitor: Visitor): void {
    const nodes = this.#nodes;
    beam.reach = beam.radius * (1 + 1e-6) + PADDING * (Math.abs(beam.x) + Math.abs(beam.y));
    const floor = held;
    let depth = floor;
    waiting[depth] = entries[depth] = 0;
    if (nodes.length > 0) depth++;
    while (depth > floor) {
      const at = waiting[--depth] as number;
      if ((entries[depth] as number) > beam.length) continue;
      const link = (nodes[at + 6] as number) | 0;
      if (link >= 0) {
        depth = putChildren(beam, nodes, link, depth);
      } else if (meets(beam, nodes, at)) {
        held = depth;
        try {
          visitor.visit(~link);
        } finally {
          held = floor;
        }
      }
    }
  }
}

/** Stacks the children whose boxes, along and across the beam, it meets. Returns the new depth. */
function putChildren(beam: Beam, nodes: Float64Array, first: number, below: number): number {
  const { x, y, ux, uy, length, reach: padded } = beam;
  let depth = below;
  for (let i = 0; i < BRANCHES; i++) {
    const child = (first + i * STRIDE) | 0;
    const reach = (nodes[child + 5] as number) + padded;
    const dx = (nodes[child] as number) - x;
    const dy = (nodes[child + 1] as number) - y;
    const halfX = nodes[child + 2] as number;
    const halfY = nodes[child + 3] as number;
    const ahead = dx * ux + dy * uy;
    const deep = Math.abs(halfX * ux + halfY * uy) + reach;
    const wide = Math.abs(halfY * ux - halfX * uy) + reach;
    waiting[depth] = child;
    entries[depth] = ahead - deep;
    // Each is written, and counted only if it is met: a branch on that could not be guessed.
    depth += +(Math.abs(dy * ux - dx * uy) <= wide) & +(ahead - deep <= length) & +(ahead >= -deep);
  }
  if (depth - below > 1) putNearestOnTop(below, depth);
  return depth;
}

function putNearestOnTop(from: number, to: number): void {
  const top = to - 1;
  let nearest = top;
  for (let i = from; i < top; i++)
    nearest += (i - nearest) * +((entries[i] as number) < (entries[nearest] as number));
  const node = waiting[nearest] as number;
  const entry = entries[nearest] as number;
  waiting[nearest] = waiting[top] as number;
  entries[nearest] = entries[top] as number;
  waiting[top] = node;
  entries[top] = entry;
}

/** Does the beam meet this node's capsule itself? */
function meets(beam: Beam, nodes: Float64Array, at: number): boolean {
  const { x, y, ux, uy, length } = beam;
  const halfX = nodes[at + 2] as number;
  const halfY = nodes[at + 3] as number;
  const dx = (nodes[at] as number) - halfX - x;
  const dy = (nodes[at + 1] as number) - halfY - y;
  const size = nodes[at + 4] as number;
  const perHalf = 2 / (size || 1);
  const reach = (nodes[at + 5] as number) + beam.reach;
  // The capsule's axis, as seen along and across the beam.
  const run = (halfX * ux + halfY * uy) * perHalf;
  const rise = (halfY * ux - halfX * uy) * perHalf;
  const steep = Math.abs(rise) + 1e-30;
  const climb = size * steep;
  const level = (dy * ux - dx * uy) * (2 * +(rise >= 0) - 1);
  const ahead = dx * ux + dy * uy;

  // The ball first and last touches the axis where its rim runs along it, or else at an end.
  // Comparisons clamp as numbers, since branches on them could not be guessed.
  const slope = run / steep;
  const perReach = 1 / reach;
  const early = -reach * run - level;
  const late = reach * run - level;
  const first = early * (+(early > 0) & +(early < climb)) + climb * +(early >= climb);
  const last = late * (+(late > 0) & +(late < climb)) + climb * +(late >= climb);
  const a = (level + first) * perReach;
  const b = (level + last) * perReach;
  const entry = ahead + first * slope - reach * Math.sqrt(Math.abs(1 - a * a));
  const exit = ahead + last * slope + reach * Math.sqrt(Math.abs(1 - b * b));
  return (+(entry > length) | +(exit < 0)) === 0;
}
