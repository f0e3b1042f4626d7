import type { Vec } from '@carom/core';
import type { Words } from '../words/index.ts';

export { unitOf as unitFor } from '@carom/core';

/** A number or a pair, with its unit. */
export function amount(
  value: number | Vec,
  unit: string,
  { number }: Words,
  digits?: number,
): string {
  // The solver's rounding leaves 1e-16 where a pair should have a zero.
  const part = (one: number, other: number): string =>
    number(Math.abs(one) < 1e-9 * Math.abs(other) ? 0 : one, digits);
  const text =
    typeof value === 'number'
      ? number(value, digits)
      : `(${part(value.x, value.y)}, ${part(value.y, value.x)})`;
  return unit === '' || unit.startsWith('°') ? text + unit : `${text}\u00a0${unit}`;
}
