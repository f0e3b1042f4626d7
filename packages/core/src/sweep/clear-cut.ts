import { isSound } from '../math/lengths.ts';
import type { StraightPath } from '../paths/straight.ts';
import type { ArcCollider } from '../shapes/arc.ts';

/** As a share of the summed sizes. Rounding stays far below it, even through the root of a near graze. */
const MARGIN = 1e-7;

export const MISSES = -1;
export const CLOSE_CALL = -2;

/**
 * Which of an arc's four features can a straight move meet first? It answers, with a place in
 * `features`, only where the ball starts clear and nothing is near a graze, a border or a tie. The
 * solver then has that one to test. Comparisons are used as numbers, since none could be guessed.
 */
export function firstFeature(path: StraightPath, arc: ArcCollider): number {
  const { x0, y0, ux, uy, radius, length } = path;
  const { outer, toStart, toEnd, spanDeg } = arc;
  const size = path.magnitude + arc.magnitude;
  if (spanDeg === 0 || spanDeg === 360 || !isSound(size * size * size)) return CLOSE_CALL;
  const margin = MARGIN * size;

  // All is seen along and across the move: the centre, and the directions of the two ends from it.
  const along = (outer.x - x0) * ux + (outer.y - y0) * uy;
  const across = (outer.y - y0) * ux - (outer.x - x0) * uy;
  const startAlong = toStart.x * ux + toStart.y * uy;
  const startAcross = toStart.y * ux - toStart.x * uy;
  const endAlong = toEnd.x * ux + toEnd.y * uy;
  const endAcross = toEnd.y * ux - toEnd.x * uy;

  // How far within each rim the line passes, and half the chord that it cuts there.
  const wall = outer.radius;
  const off = Math.abs(across);
  const offStart = Math.abs(across + wall * startAcross);
  const offEnd = Math.abs(across + wall * endAcross);
  const inOuter = wall + radius - off;
  const inInner = wall - radius - off;
  const inStart = radius - offStart;
  const inEnd = radius - offEnd;
  const halfOuter = Math.sqrt(Math.abs(inOuter * (wall + radius + off)));
  const halfInner = Math.sqrt(Math.abs(inInner * (wall - radius + off)));
  const halfStart = Math.sqrt(Math.abs(inStart * (radius + offStart)));
  const halfEnd = Math.sqrt(Math.abs(inEnd * (radius + offEnd)));

  // How far past the start's radius, and short of the end's: at the two rims, and where the ball starts.
  const past = -startAlong * across;
  const short = endAlong * across;
  const outerPast = past + startAcross * halfOuter;
  const outerShort = short - endAcross * halfOuter;
  const innerPast = past - startAcross * halfInner;
  const innerShort = short + endAcross * halfInner;
  const isWide = +(spanDeg > 180);
  const startsOver =
    (+(past + startAcross * along > -margin) + +(short - endAcross * along > -margin) + isWide) >>
    1;

  const atOuter = along - halfOuter;
  const atInner = along + halfInner;
  const toStartEnd = along + wall * startAlong;
  const toEndEnd = along + wall * endAlong;
  const atStart = toStartEnd - halfStart;
  const atEnd = toEndEnd - halfEnd;
  const isWithinRims =
    +(inOuter > 0) &
    +(Math.abs(along) < halfOuter + margin) &
    (+(inInner < 0) | +(Math.abs(along) > halfInner - margin));
  const isClose =
    (isWithinRims & startsOver) |
    (+(inStart > 0) & +(Math.abs(toStartEnd) < halfStart + margin)) |
    (+(inEnd > 0) & +(Math.abs(toEndEnd) < halfEnd + margin)) |
    +(Math.abs(inOuter) < margin) |
    +(Math.abs(inInner) < margin) |
    +(Math.abs(inStart) < margin) |
    +(Math.abs(inEnd) < margin) |
    +(Math.abs(outerPast) < margin) |
    +(Math.abs(outerShort) < margin) |
    +(Math.abs(innerPast) < margin) |
    +(Math.abs(innerShort) < margin) |
    +(Math.abs(atStart - atEnd) < margin) |
    +(Math.abs(atStart - atInner) < margin) |
    +(Math.abs(atEnd - atInner) < margin);
  if (isClose) return CLOSE_CALL;

  const far = length + margin;
  const overOuter = (+(outerPast > 0) + +(outerShort > 0) + isWide) >> 1;
  const overInner = (+(innerPast > 0) + +(innerShort > 0) + isWide) >> 1;
  const meetsOuter = +(inOuter > 0) & +(atOuter > 0) & +(atOuter < far) & overOuter;
  const meetsInner = +(inInner > 0) & +(atInner > 0) & +(atInner < far) & overInner;
  const meetsStart = +(inStart > 0) & +(atStart > 0) & +(atStart < far);
  const meetsEnd = +(inEnd > 0) & +(atEnd > 0) & +(atEnd < far);
  // A bit for each feature that nothing later in the list comes before. The whole arc lies behind its outside.
  const met =
    meetsOuter |
    ((meetsInner & ~(meetsStart & +(atStart < atInner)) & ~(meetsEnd & +(atEnd < atInner))) << 1) |
    ((meetsStart & ~(meetsEnd & +(atEnd < atStart))) << 2) |
    (meetsEnd << 3);
  return 31 - Math.clz32(met & -met);
}
