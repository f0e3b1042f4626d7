import type { Ball } from '../types.ts';
import type { Visitor } from './box-tree.ts';
import { buildNodes, STRIDE, type Capsule } from './capsules.ts';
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
    let depth = nodes.length > 0 ? floor + this.#wait(beam, 0, floor) : floor;
    while (depth > floor) {
      const at = waiting[--depth] as number;
      if ((entries[depth] as number) > beam.length) continue;
      const link = (nodes[at + 6] as number) | 0;
      if (link < 0) {
        held = depth;
        try {
          visitor.visit(~link);
        } finally {
          held = floor;
        }
        continue;
      }
      const below = depth;
      depth += this.#wait(beam, at + STRIDE, depth);
      depth += this.#wait(beam, link, depth);
      if (depth - below < 2) continue;
      // The nearer goes on top.
      const first = entries[below] as number;
      const second = entries[below + 1] as number;
      const swap = +(first < second);
      entries[below + swap] = first;
      entries[below + 1 - swap] = second;
      waiting[below + swap] = at + STRIDE;
      waiting[below + 1 - swap] = link;
    }
  }

  /** Puts a node in a place of the stack if the beam meets it, and says how many it has put. */
  #wait(beam: Beam, at: number, place: number): number {
    const { x, y, ux, uy, length } = beam;
    const nodes = this.#nodes;
    const dx = (nodes[at] as number) - x;
    const dy = (nodes[at + 1] as number) - y;
    const reach = (nodes[at + 5] as number) + beam.reach;
    // The capsule's axis, as seen along and across the beam.
    const run = (nodes[at + 2] as number) * ux + (nodes[at + 3] as number) * uy;
    const rise = (nodes[at + 3] as number) * ux - (nodes[at + 2] as number) * uy;
    const size = nodes[at + 4] as number;
    const aside = dy * ux - dx * uy;
    const steep = Math.abs(rise) + 1e-30;
    const level = aside * (2 * +(rise >= 0) - 1);
    const climb = size * steep;
    const ahead = dx * ux + dy * uy;
    const nearest = ahead + 0.5 * size * (run - Math.abs(run)) - reach;
    const farthest = ahead + 0.5 * size * (run + Math.abs(run)) + reach;
    const isAside = +(level > reach) | +(level + climb < -reach);
    if (isAside | +(nearest > length) | +(farthest < 0)) return 0;
    waiting[place] = at;
    entries[place] = nearest;
    // Round a capsule that is longer than the move, that box is bound enough.
    if (size > length + reach && (nodes[at + 6] as number) >= 0) return 1;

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
    entries[place] = entry;
    return 1 - (+(entry > length) | +(exit < 0));
  }
}
