/** A number as a lesson prints it: no trailing zeros, and a true minus sign. */
export function shown(value: number | null, places: number = 1): string {
  if (value === null) throw new Error('The solver found no such number');
  return String(Number(value.toFixed(places)) + 0).replace('-', '−');
}
