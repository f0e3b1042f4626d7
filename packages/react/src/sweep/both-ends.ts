import { arcGeometry, sweep, vec } from '@carom/core';
import type { ArcShape, Ball, Shape, Vec } from '@carom/core';

export function hitsBothEnds(ball: Ball, motion: Vec, arc: ArcShape): boolean {
  const features = sweep(ball, motion, arc)?.contacts.map(({ feature }) => feature) ?? [];
  return features.includes('start') && features.includes('end');
}

/** Where the ball rests on both ends of an arc, found by sending it at them from either side. */
function findRestingPlaces(radius: number, arc: ArcShape): Vec[] {
  const { start, end, spanDeg, isRing } = arcGeometry(arc);
  if (isRing || spanDeg === 0) return [];
  const pegs = [start, end].map((center): Shape => ({ kind: 'circle', center, radius: 0 }));
  const gap = vec.lerp(start, end, 0.5);
  return [-2, 2].flatMap((side) => {
    const away = vec.fromDeg(arc.startDeg + spanDeg / 2, side * radius);
    const hit = sweep({ center: vec.add(gap, away), radius }, vec.scale(away, -1), pegs);
    return hit ? [hit.center] : [];
  });
}

let last: { readonly key: readonly number[]; readonly places: readonly Vec[] } | undefined;

/** The same. A drag of the ball asks twice a move, and always of the same arc. */
export function restingPlaces(radius: number, arc: ArcShape): readonly Vec[] {
  const key = [radius, arc.center.x, arc.center.y, arc.radius, arc.startDeg, arc.endDeg];
  if (!last?.key.every((number, at) => number === key[at]))
    last = { key, places: findRestingPlaces(radius, arc) };
  return last.places;
}
