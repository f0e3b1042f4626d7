/**
 * The index of the least of four values that begin at `first`. Its comparisons are used as numbers,
 * since a branch on them would be guessed wrong half the time.
 */
export function leastOfFour(values: Float64Array, first: number): number {
  const a = first + +((values[first + 1] as number) < (values[first] as number));
  const b = first + 2 + +((values[first + 3] as number) < (values[first + 2] as number));
  return a + (b - a) * +((values[b] as number) < (values[a] as number));
}
