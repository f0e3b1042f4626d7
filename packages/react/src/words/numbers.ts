/**
 * A number for reading, to `digits` significant digits but with its whole part intact, and with a
 * true minus sign. It does not use `Intl`, whose output differs between servers and browsers.
 */
export function formatNumber(value: number, digits: number = 4): string {
  const size = Math.abs(value);
  const whole = size >= 10 ** digits && size < 1e15;
  return String(whole ? Math.round(value) : Number(value.toPrecision(digits))).replace(/-/g, '−');
}

/** `value` without the digits finer than `precision`, so that a drag leaves tidy numbers. */
export function tidy(value: number, precision: number): number {
  const decimals = Math.ceil(-Math.log10(precision));
  return decimals > 100 ? value : Number(value.toFixed(Math.max(decimals, 0))) + 0;
}
