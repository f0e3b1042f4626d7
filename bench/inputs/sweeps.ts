import type { Vec } from '@carom/core';
import { pick, seeded, type Random } from '../../packages/core/test/support/random.ts';
import type { Query, RoundShape, Swept } from '../engines/types.ts';
import { distanceFrom } from '../judge/reference.ts';
import { randomTrack } from './track.ts';

export const BALL_RADIUS = 0.5;
// Several, taken in turn, so that no engine gains by remembering the last one.
const SHAPE_COUNT = 16;

export interface SweepInputs {
  readonly shapes: readonly Swept[];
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

/** In `arc, inside` a third of the balls start inside the arc's circle, where no filter can drop them. */
export type Work = 'circle' | 'arc' | 'arc, inside' | 'track';

const isClear = (shape: Swept, center: Vec): boolean =>
  distanceFrom(shape, center) >= 1.1 * BALL_RADIUS;

function roundInputs(work: Exclude<Work, 'track'>, count: number, random: Random): SweepInputs {
  const kind = work === 'circle' ? work : 'arc';
  const shapes = Array.from({ length: SHAPE_COUNT }, () => randomShape(kind, random));
  const queries = Array.from({ length: count }, (_, index) => {
    const target = index % SHAPE_COUNT;
    const shape = shapes[target] as RoundShape;
    // By chance and not in turn, which the processor would learn.
    const isInside = work === 'arc, inside' ? random() < 1 / 3 : null;
    for (;;) {
      const center = near(shape.center, 2.5 * shape.radius, random);
      const toShape = { x: shape.center.x - center.x, y: shape.center.y - center.y };
      const isWrongSide = isInside === Math.hypot(toShape.x, toShape.y) >= shape.radius;
      if (isWrongSide || !isClear(shape, center)) continue;
      const motion = near(toShape, 2.25 * shape.radius, random);
      return { ball: { center, radius: BALL_RADIUS }, motion, target };
    }
  });
  return { shapes, queries };
}

function trackInputs(count: number, random: Random): SweepInputs {
  const track = randomTrack(random);
  const queries: Query[] = [];
  while (queries.length < count) {
    const [node] = pick(random, track.curves);
    const center = near(node, 3, random);
    if (!isClear(track, center)) continue;
    const motion = near({ x: (node.x - center.x) / 2, y: (node.y - center.y) / 2 }, 3, random);
    queries.push({ ball: { center, radius: BALL_RADIUS }, motion, target: 0 });
  }
  return { shapes: [track], queries };
}

/** Balls that start clear of a shape and move to somewhere near it. About half of them hit. */
export function sweepInputs(work: Work, count: number): SweepInputs {
  return work === 'track' ? trackInputs(count, seeded(1)) : roundInputs(work, count, seeded(1));
}
