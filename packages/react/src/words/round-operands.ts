import { formatNumber } from './numbers.ts';

/** How an equation's result is printed. */
export interface RoundingOptions {
  /** The true result. Default: what `evaluate` gives for the operands as they are. */
  readonly result?: number;
  /** The result as it is printed. Default: to 4 significant digits. */
  readonly show?: (value: number) => string;
  /** The fewest significant digits of an operand. Default 4. */
  readonly digits?: number;
}

/** As many as a school calculator takes. */
export const MOST_DIGITS = 10;

/** A calculator rounds a half away from 0. In binary, a half may be a hair under. */
export function overHalf(value: number): number {
  return value * (1 + 1e-13);
}

/**
 * The operands of a printed equation, each rounded to the fewest digits with which a calculator
 * gives the printed result. Null if 10 digits will not do: print the result without the sum.
 */
export function roundOperands(
  operands: readonly number[],
  evaluate: (...operands: number[]) => number,
  { result = evaluate(...operands), show = formatNumber, digits = 4 }: RoundingOptions = {},
): number[] | null {
  const printed = show(result);
  for (let count = Math.min(digits, MOST_DIGITS); count <= MOST_DIGITS; count++) {
    const rounded = operands.map((value) => Number(formatNumber(value, count).replace(/−/g, '-')));
    const worked = evaluate(...rounded);
    if (Number.isFinite(worked) && show(overHalf(worked)) === printed) return rounded;
  }
  return null;
}
