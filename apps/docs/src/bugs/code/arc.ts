import { type ArcShape, arcGeometry, type Ball, type Vec, vec } from '@carom/core';
import { sweepInside } from './mended/inside.ts';
import { isOnArc } from './mended/on-arc.ts';
import { sweepPeg } from './mended/peg.ts';

const MENDED = { isOnArc, sweepInside };

/** The earliest of an arc's candidates. An exhibit swaps one of its parts for a faulty one. */
export function sweepArc(
  ball: Ball,
  v: Vec,
  arc: ArcShape,
  swapped: Partial<typeof MENDED>,
): number | null {
  if (vec.length(v) === 0) return null;
  const parts = { ...MENDED, ...swapped };
  const at = (t: number): Vec => vec.addScaled(ball.center, v, t);
  const beyondWall = (t: number): number => vec.distance(at(t), arc.center) - arc.radius;

  // A ball already sunk in the inside sinks deeper from its closest approach to the centre on.
  const closest = Math.max(0, vec.dot(vec.sub(arc.center, ball.center), v) / vec.dot(v, v));
  const isSunk = closest <= 1 && beyondWall(closest) < 0 && beyondWall(closest) > -ball.radius;
  const outside = sweepPeg(ball, v, arc);
  const faces = [
    outside !== null && beyondWall(outside) >= 0 ? outside : null,
    parts.sweepInside(ball, v, arc),
    isSunk ? closest : null,
  ].filter((t) => t !== null && parts.isOnArc(at(t), arc));

  const { start, end, isRing } = arcGeometry(arc);
  const ends = (isRing ? [] : [start, end]).map((center) => {
    const t = sweepPeg(ball, v, { center, radius: 0 });
    if (t === null || parts.isOnArc(at(t), arc)) return null;
    const nearest = Math.min(vec.distance(at(t), start), vec.distance(at(t), end));
    return vec.distance(at(t), center) === nearest ? t : null;
  });

  const times = [...faces, ...ends].filter((t) => t !== null);
  return times.length > 0 ? Math.min(...times) : null;
}
