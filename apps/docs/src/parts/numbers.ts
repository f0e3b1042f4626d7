/** A number as a lesson prints it: no trailing zeros, and a true minus sign. */
export function shown(value: number | null, places: number = 1): string {
  if (value === null) throw new Error('The solver found no such number');
  return String(Number(value.toFixed(places)) + 0).replace('-', '−');
}

/** The places at which a number can be told from the `limits` that a text compares it with. */
export function placesApart(value: number, limits: readonly number[], least: number = 1): number {
  let places = least;
  const isBlurred = (limit: number): boolean =>
    Math.abs(value - limit) > 1e-9 && shown(value, places) === shown(limit, places);
  while (places < 10 && limits.some(isBlurred)) places++;
  return places;
}

/** As `shown`, but never rounded on to one of the `limits`: 1.004 is not "1, which is above 1". */
export function shownApart(value: number, limits: readonly number[], least: number = 1): string {
  return shown(value, placesApart(value, limits, least));
}

/** Keeps each number on one line with its unit, and each pair of coordinates whole. */
export function unbroken(text: string): string {
  return text
    .replace(/(\d) (?=(px|kg|s|rad)\b)/g, '$1\u00a0')
    .replace(/(\(−?[\d.]+,) (?=−?[\d.]+\))/g, '$1\u00a0');
}
