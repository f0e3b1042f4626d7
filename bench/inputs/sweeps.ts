import type { Vec } from '@carom/core';
import { distanceTo } from '../../packages/core/test/support/distance.ts';
import { seeded, type Random } from '../../packages/core/test/support/random.ts';
import type { Query, RoundShape } from '../engines/types.ts';

export const BALL_RADIUS = 0.5;
// Several, taken in turn, so that no engine gains by remembering the last one.
const SHAPE_COUNT = 16;

export interface SweepInputs {
  readonly shapes: readonly RoundShape[];
  readonly queries: readonly Query[];
}

/** Rounded to single precision, so that the WebAssembly engines get the very same numbers. */
function near({ x, y }: Vec, spread: number, random: Random): Vec {
  return {
    x: Math.fround(x + random(-spread, spread)),
    y: Math.fround(y + random(-spread, spread)),
  };
}

function randomShape(kind: RoundShape['kind'], random: Random): RoundShape {
  const center = near({ x: 0, y: 0 }, 1, random);
  const radius = Math.fround(random(1, 3));
  if (kind === 'circle') return { kind, center, radius };
  const startDeg = random(0, 360);
  return { kind, center, radius, startDeg, endDeg: startDeg + random(90, 300) };
}

/** Balls that start clear of a shape and move to somewhere near it. About half of them hit. */
export function sweepInputs(kind: RoundShape['kind'], count: number): SweepInputs {
  const random = seeded(1);
  const shapes = Array.from({ length: SHAPE_COUNT }, () => randomShape(kind, random));
  const queries: Query[] = [];
  while (queries.length < count) {
    const target = queries.length % SHAPE_COUNT;
    const shape = shapes[target] as RoundShape;
    const center = near(shape.center, 2.5 * shape.radius, random);
    if (distanceTo(shape, center) < 1.1 * BALL_RADIUS) continue;
    const toShape = { x: shape.center.x - center.x, y: shape.center.y - center.y };
    const motion = near(toShape, 2.25 * shape.radius, random);
    queries.push({ ball: { center, radius: BALL_RADIUS }, motion, target });
  }
  return { shapes, queries };
}
