import { hypotenuse } from '../math/lengths.ts';
import { distance, dot, sub, unit } from '../math/vec.ts';
import type { Vec } from '../types.ts';
import { PADDING } from './corridor.ts';
import { selectMedian } from './select.ts';

/** All that lies within `radius` of a segment. */
export interface Capsule {
  readonly from: Vec;
  readonly to: Vec;
  readonly radius: number;
}

/**
 * A node is its middle, half its axis, its length, its radius and a link: where its children begin,
 * or for a leaf the complement of its index. A missing child is all NaN, so nothing meets it.
 */
export const STRIDE: number = 7;
/** Children are tested side by side, so four take little longer than two. */
export const BRANCHES: number = 4;

function farthestEnd(capsules: readonly Capsule[], origin: Vec): Vec {
  let farthest = origin;
  let most = 0;
  for (const { from, to } of capsules) {
    const [a, b] = [distance(from, origin), distance(to, origin)];
    if (Math.max(a, b) > most) farthest = a > b ? from : to;
    most = Math.max(most, a, b);
  }
  return farthest;
}

/** A capsule round all of these, with the unit direction and the length of its axis. */
export function enclose(capsules: readonly Capsule[]): Capsule & { way: Vec; length: number } {
  const from = farthestEnd(capsules, (capsules[0] as Capsule).from);
  const to = farthestEnd(capsules, from);
  const length = distance(from, to);
  const way = length > 0 ? unit(sub(to, from)) : { x: 1, y: 0 };
  const offAxis = ({ x, y }: Vec): number => {
    const along = (x - from.x) * way.x + (y - from.y) * way.y;
    const across = (x - from.x) * way.y - (y - from.y) * way.x;
    return hypotenuse(Math.max(0, -along, along - length), across);
  };
  let radius = 0;
  for (const one of capsules) {
    radius = Math.max(radius, Math.max(offAxis(one.from), offAxis(one.to)) + one.radius);
  }
  radius += PADDING * (Math.abs(from.x) + Math.abs(from.y) + length);
  return { from, to, radius, way, length };
}

/** The nodes of a balanced tree of capsules, each round all those below it. */
export function buildNodes(capsules: readonly Capsule[]): Float64Array {
  // At worst each leaf has one sibling and two gaps.
  const nodes = new Float64Array(STRIDE * 3 * capsules.length).fill(NaN);
  const keys = new Float64Array(capsules.length);
  let used = STRIDE;

  const around = (indices: Int32Array): ReturnType<typeof enclose> =>
    enclose(Array.from(indices, (index) => capsules[index] as Capsule));

  function halves(indices: Int32Array, way?: Vec): Int32Array[] {
    if (indices.length === 1) return [indices];
    const axis = way ?? around(indices).way;
    for (const index of indices) {
      const { from, to } = capsules[index] as Capsule;
      keys[index] = dot(from, axis) + dot(to, axis);
    }
    const half = selectMedian(indices, keys);
    return [indices.subarray(0, half), indices.subarray(half)];
  }

  function build(at: number, indices: Int32Array): void {
    const { from, to, way, length, radius } = around(indices);
    const [x, y] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
    const link = indices.length > 1 ? used : ~(indices[0] as number);
    nodes.set([from.x + x, from.y + y, x, y, length, radius, link], at);
    if (link < 0) return;
    used += BRANCHES * STRIDE;
    const quarters = halves(indices, way).flatMap((half) => halves(half));
    quarters.forEach((quarter, place) => build(link + place * STRIDE, quarter));
  }

  if (capsules.length === 0) return nodes;
  build(0, Int32Array.from(capsules.keys()));
  return nodes.slice(0, used);
}
