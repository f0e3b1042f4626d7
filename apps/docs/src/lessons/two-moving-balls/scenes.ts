import {
  type CircleShape,
  explainSweep,
  type Explanation,
  type PairHit,
  type Rect,
  type Scene,
  type SceneBall,
  sweepPair,
  vec,
} from '@carom/core';

/** The two balls of this lesson. In the text they are A and B. */
export interface Pair {
  readonly a: SceneBall;
  readonly b: SceneBall;
}

export function hitOf({ a, b }: Pair): PairHit | null {
  return sweepPair(a, a.velocity, b, b.velocity);
}

export function asPeg({ center, radius }: SceneBall): CircleShape {
  return { kind: 'circle', center, radius };
}

/** The sweep as b sees it. */
export function seenFromB({ a, b }: Pair): Explanation {
  return explainSweep(a, vec.sub(a.velocity, b.velocity), asPeg(b));
}

export function sceneOf({ a, b }: Pair, view: Rect): Scene {
  return { version: 1, view, balls: [a, b], obstacles: [] };
}

// The worked example, placed so that its triangle has whole sides.
export const VIEW: Rect = { x: 0, y: 2, width: 300, height: 160 };
export const PAIR: Pair = {
  a: { center: { x: 30, y: 70 }, radius: 12, velocity: { x: 240, y: 70 } },
  b: { center: { x: 182, y: 46 }, radius: 28, velocity: { x: 40, y: 70 } },
};
