import { fitCurve } from './fit/fit-curve.ts';
import { OUTLINE_LIMITS } from './limits.ts';
import type { Stroke } from './strokes.ts';

const SAMPLE = 256;
/** Steps of the golden ratio fall into no rhythm with a pattern. */
const GOLDEN = 0.618034;
/** A stroke counts as no more than so many times its share of the limit, so that a few cannot mislead. */
const MOST_SHARES = 4;
const PLAINLY = 1.5;

/** With few strokes there is no sample, since it would be most of the work. */
export function isSampled(index: number, total: number): boolean {
  return total > 4 * SAMPLE && (index * GOLDEN) % 1 < SAMPLE / total;
}

/** Does a sample show that all the strokes need far too many pieces? False if it is a close call. */
export function isPastLimit(
  sample: readonly Stroke[],
  strokes: number,
  tolerance: number,
): boolean {
  let shares = 0;
  for (const { curve, circle } of sample) {
    let pieces = 0;
    if (curve && !circle) fitCurve(curve, tolerance, () => pieces++);
    shares += Math.min((pieces * strokes) / OUTLINE_LIMITS.pieces, MOST_SHARES);
  }
  return shares > PLAINLY * SAMPLE;
}
