const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const whole = (value: number): string => (Math.round(value) + 0).toLocaleString('en');

/** Three digits, or two and an exponent for what is tiny. A dash for no number. */
export function figure(value: number): string {
  if (!Number.isFinite(value)) return '–';
  const isTiny = value !== 0 && Math.abs(value) < 1e-3;
  return isTiny ? value.toExponential(1) : THREE_DIGITS.format(value);
}

export function drift(fraction: number): string {
  if (!(Math.abs(fraction) >= 1e-3)) return figure(fraction);
  return `${fraction > 0 ? '+' : '−'}${figure(100 * Math.abs(fraction))}%`;
}
