import { hash } from '../format/hash.ts';
import type { Range } from '../format/types.ts';

// Students' marks hang on these functions: a seed must give the same numbers in every release.

function decimalsOf(value: number): number {
  const [digits = '', exponent] = value.toExponential().split('e');
  return (digits.split('.')[1]?.length ?? 0) - Number(exponent);
}

/** How many numbers a range holds. 0.1 to 0.3 by 0.1 holds three, though the division falls just short. */
export const countOf = ({ min, max, step }: Range): number =>
  Math.floor((max - min) / step + 1e-9) + 1;

/** The number that a key picks from a range, with no more decimals than the author wrote. */
export function pickNumber(range: Range, key: readonly (string | number)[]): number {
  const { min, max, step } = range;
  const steps = Math.floor((hash(JSON.stringify(key)) / 2 ** 32) * countOf(range));
  const decimals = Math.min(100, Math.max(0, decimalsOf(min), decimalsOf(step)));
  return Math.min(max, Number((min + steps * step).toFixed(decimals))) + 0;
}
