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
 * A node is its start, its unit direction, its length, its radius and a link: where its second child
 * begins, or for a leaf the complement of its index. Its first child is the next node.
 */
export const STRIDE: number = 7;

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

/** The nodes of a balanced tree of capsules, each round all those below it. */
export function buildNodes(capsules: readonly Capsule[]): Float64Array {
  const nodes = new Float64Array(STRIDE * Math.max(0, 2 * capsules.length - 1));
  const keys = new Float64Array(capsules.length);

  function build(at: number, indices: Int32Array): void {
    const own: Capsule[] = [];
    for (const index of indices) own.push(capsules[index] as Capsule);
    const start = farthestEnd(own, (own[0] as Capsule).from);
    const end = farthestEnd(own, start);
    const length = distance(start, end);
    const way = length > 0 ? unit(sub(end, start)) : { x: 1, y: 0 };
    const offAxis = ({ x, y }: Vec): number => {
      const along = (x - start.x) * way.x + (y - start.y) * way.y;
      const across = (x - start.x) * way.y - (y - start.y) * way.x;
      return hypotenuse(Math.max(0, -along, along - length), across);
    };
    let radius = 0;
    for (const [i, one] of own.entries()) {
      radius = Math.max(radius, Math.max(offAxis(one.from), offAxis(one.to)) + one.radius);
      keys[indices[i] as number] = dot(one.from, way) + dot(one.to, way);
    }
    radius += PADDING * (Math.abs(start.x) + Math.abs(start.y) + length);
    const half = selectMedian(indices, keys);
    const link = half > 0 ? at + 2 * half * STRIDE : ~(indices[0] as number);
    nodes.set([start.x, start.y, way.x, way.y, length, radius, link], at);
    if (half === 0) return;
    build(at + STRIDE, indices.subarray(0, half));
    build(link, indices.subarray(half));
  }

  if (capsules.length > 0) build(0, Int32Array.from(capsules.keys()));
  return nodes;
}
