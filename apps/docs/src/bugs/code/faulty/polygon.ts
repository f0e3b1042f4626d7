import { type ArcShape, arcGeometry, type Shape, type Vec, vec } from '@carom/core';

/** The walls that the ball is swept against. */
export function wallsOf(arc: ArcShape): Shape[] {
  const step = arcGeometry(arc).spanDeg / 6;
  const corner = (i: number): Vec =>
    vec.add(arc.center, vec.fromDeg(arc.startDeg + i * step, arc.radius));
  return [0, 1, 2, 3, 4, 5].map((i) => ({
    kind: 'segment',
    start: corner(i),
    end: corner(i + 1),
  }));
}
