// Fixed-point numbers with 60 decimal places, for a reference whose own rounding must not show.

const BITS = 200n;
const ONE = 2 ** Number(BITS);

export const fixed = (value: number): bigint => BigInt(Math.round(value * ONE));
export const rounded = (value: bigint): number => Number(value) / ONE;
export const times = (a: bigint, b: bigint): bigint => (a * b) >> BITS;
export const over = (a: bigint, b: bigint): bigint => (a << BITS) / b;

/** The length of (x, y). Each of Newton's steps doubles the digits of the first guess. */
export function length(x: bigint, y: bigint): bigint {
  const square = x * x + y * y;
  if (square === 0n) return 0n;
  let root = BigInt(Math.ceil(Math.sqrt(Number(square))));
  for (let step = 0; step < 3; step++) root = (root + square / root) >> 1n;
  return root;
}
