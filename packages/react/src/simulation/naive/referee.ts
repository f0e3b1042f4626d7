// The referee is the exact sweep, of a ball's centre alone. The ball never hears its verdict.
import { sweep, vec, type Ball, type Outline, type Shape, type Vec } from '@carom/core';
import { visitNearPairs } from './nearby.ts';

/** Whether a centre that went from one place to another went through a wall. */
export function crosses(from: Vec, to: Vec, wall: Shape | Outline): boolean {
  const hit = sweep({ center: from, radius: 0 }, vec.sub(to, from), wall);
  return hit !== null && hit.t > 0;
}

/**
 * The pairs of balls of which one went through the other in a frame: its centre was in the other's
 * disc, and came out on the far side. The smaller comes first, or of equals the faster.
 */
export function ballsThroughBalls(
  before: readonly Ball[],
  after: readonly Ball[],
): [number, number][] {
  const paths = after.map(({ center: to, radius: size }, index) => {
    const from = before[index]?.center ?? to;
    const length = vec.distance(from, to);
    return { from, to, size, length, center: vec.lerp(from, to, 0.5), radius: size + length / 2 };
  });
  const pairs: [number, number][] = [];
  visitNearPairs(paths, (a, b, first, second) => {
    const [from, to] = [vec.sub(a.from, b.from), vec.sub(a.to, b.to)];
    if (vec.dot(from, to) >= 0) return;
    const disc = {
      kind: 'circle',
      center: { x: 0, y: 0 },
      radius: Math.max(a.size, b.size),
    } as const;
    if (!sweep({ center: from, radius: 0 }, vec.sub(to, from), disc)) return;
    pairs.push((a.size - b.size || b.length - a.length) <= 0 ? [first, second] : [second, first]);
  });
  return pairs;
}
