import type { Ball, Rect } from '../types.ts';
import { Corridor } from './corridor.ts';
import { selectMedian } from './select.ts';

/** Called for each box that a search meets. It may shorten the corridor. */
export interface Visitor {
  visit(index: number): void;
}

/** Deep enough for a few searches, one within another, of any trees that fit in memory. */
const stack = /* @__PURE__ */ new Int32Array(256);
/** How much of it belongs to searches that are waiting for their visitor. */
let held = 0;
const spot = /* @__PURE__ */ new Corridor();

/** A fixed, balanced tree of bounding boxes. A node's first child is the next node. */
export class BoxTree {
  /** Four numbers a node: least x and y, greatest x and y. */
  private readonly boxes: Float64Array;
  /** Twice the second child plus the axis of the split, or for a leaf the complement of its index. */
  private readonly links: Int32Array;

  constructor(rects: readonly Rect[]) {
    const nodes = Math.max(0, 2 * rects.length - 1);
    this.boxes = new Float64Array(4 * nodes);
    this.links = new Int32Array(nodes);
    const centers = [
      Float64Array.from(rects, ({ x, width }) => x + width / 2),
      Float64Array.from(rects, ({ y, height }) => y + height / 2),
    ] as const;
    if (nodes > 0) this.build(0, Int32Array.from(rects.keys()), rects, centers);
  }

  private build(
    node: number,
    indices: Int32Array,
    rects: readonly Rect[],
    centers: readonly [Float64Array, Float64Array],
  ): void {
    const { boxes, links } = this;
    if (indices.length === 1) {
      const index = indices[0] as number;
      const { x, y, width, height } = rects[index] as Rect;
      boxes.set([x, y, x + width, y + height], 4 * node);
      links[node] = ~index;
      return;
    }
    const axis = spreadOf(indices, centers[0]) >= spreadOf(indices, centers[1]) ? 0 : 1;
    const half = selectMedian(indices, centers[axis]);
    const second = node + 2 * half;
    this.build(node + 1, indices.subarray(0, half), rects, centers);
    this.build(second, indices.subarray(half), rects, centers);
    links[node] = 2 * second + axis;
    for (let side = 0; side < 4; side++) {
      const a = boxes[4 * (node + 1) + side] as number;
      const b = boxes[4 * second + side] as number;
      boxes[4 * node + side] = side < 2 ? Math.min(a, b) : Math.max(a, b);
    }
  }

  /** In order, the indices of at least all the boxes that a still ball touches. */
  near({ center, radius }: Ball): number[] {
    const found: number[] = [];
    spot.x = center.x;
    spot.y = center.y;
    spot.radius = radius;
    this.search(spot, { visit: (index) => void found.push(index) });
    return found.sort((a, b) => a - b);
  }

  /** Visits the boxes that the corridor meets, roughly in the order it meets them. */
  search(corridor: Corridor, visitor: Visitor): void {
    const { boxes, links } = this;
    corridor.prepare();
    const floor = held;
    let depth = floor;
    if (links.length > 0) stack[depth++] = 0;
    while (depth > floor) {
      const node = stack[--depth] as number;
      if (!corridor.meets(boxes, 4 * node)) continue;
      const link = links[node] as number;
      if (link < 0) {
        held = depth;
        try {
          visitor.visit(~link);
        } finally {
          held = floor;
        }
        continue;
      }
      // The nearer child goes on top, by arithmetic: a branch on the heading could not be guessed.
      const isForwards = (corridor.heading >> (link & 1)) & 1;
      stack[depth + isForwards] = node + 1;
      stack[depth + 1 - isForwards] = link >> 1;
      depth += 2;
    }
  }
}

function spreadOf(indices: Int32Array, values: Float64Array): number {
  let least = Infinity;
  let greatest = -Infinity;
  for (const index of indices) {
    least = Math.min(least, values[index] as number);
    greatest = Math.max(greatest, values[index] as number);
  }
  return greatest - least;
}
