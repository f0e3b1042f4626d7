/** A smooth function that leaves its value and slope in its fields. */
export interface Curve {
  value: number;
  slope: number;
  evaluate(at: number): void;
}

/** Halving alone needs about 60 steps, unless the root is far nearer to 0 than the bracket is wide. */
const MOST_STEPS = 200;

/**
 * The root of a curve between a place where it is negative and one where it is positive:
 * Newton's method, and halving wherever that would leave the bracket.
 */
export function rootBetween(curve: Curve, negative: number, positive: number): number {
  let below = negative;
  let above = positive;
  let at = (below + above) / 2;
  for (let step = 0; step < MOST_STEPS; step++) {
    curve.evaluate(at);
    if (curve.value === 0) return at;
    if (curve.value < 0) below = at;
    else above = at;
    const newton = at - curve.value / curve.slope;
    if (Math.abs(newton - at) <= 2 * Number.EPSILON * Math.abs(at)) return at;
    const isInside = newton > Math.min(below, above) && newton < Math.max(below, above);
    at = isInside ? newton : (below + above) / 2;
    if (at === below || at === above) return at;
  }
  return at;
}
