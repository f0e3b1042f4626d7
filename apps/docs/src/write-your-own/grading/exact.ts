// Cases on a knife's edge. Their moves lie along an axis and are a power of two long, so
// arithmetic on them is exact, and any right method gives the same answer.
import { type Shape, type Vec, vec } from '@carom/core';
import type { Question } from './case.ts';

const MIDDLE: Vec = { x: 180, y: 100 };
const TURNS = [0, 180, 90, 270];

/** A ball of radius 16 at (x, y) from the middle, that moves `length` to the right. */
type Shot = readonly [x: number, y: number, length: number];

const placed = (x: number, y: number, deg: number): Vec =>
  vec.add(MIDDLE, vec.rotate({ x, y }, deg));

export const disc = (radius: number) => (): Shape => ({ kind: 'circle', center: MIDDLE, radius });

export const wall =
  (x: number, y: number) =>
  (deg: number): Shape => ({ kind: 'segment', start: placed(-x, -y, deg), end: placed(x, y, deg) });

export const bow =
  (radius: number, from: number, span: number) =>
  (deg: number): Shape => {
    const startDeg = (from + deg) % 360;
    const endDeg = span === 360 ? startDeg + span : (startDeg + span) % 360 || 360;
    return { kind: 'arc', center: MIDDLE, radius, startDeg, endDeg };
  };

/** Each shot at a shape, and then the same turned to face the other three ways. */
export function shots(shapeAt: (deg: number) => Shape, ...list: Shot[]): Question[] {
  return TURNS.flatMap((deg) =>
    list.map(([x, y, length]) => ({
      ball: { center: placed(x, y, deg), radius: 16 },
      v: vec.fromDeg(deg, length),
      shape: shapeAt(deg),
    })),
  );
}
