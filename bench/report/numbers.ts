const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const whole = (value: number): string => (Math.round(value) + 0).toLocaleString('en');

/** Three digits, or two and an exponent for what is tiny. A dash for no number. */
export function figure(value: number): string {
  if (!Number.isFinite(value)) return '–';
  const isTiny = value !== 0 && Math.abs(value) < 1e-3;
  return isTiny ? value.toExponential(1) : THREE_DIGITS.format(value);
}

export function drift(fraction: number): string {
  if (fraction === 0 || !Number.isFinite(fraction)) return figure(fraction);
  const size = Math.abs(fraction);
  return (fraction > 0 ? '+' : '−') + (size < 1e-3 ? figure(size) : `${figure(100 * size)}%`);
}
