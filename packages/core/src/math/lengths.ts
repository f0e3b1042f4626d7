// Squares leave the range of a double long before lengths do, so both have a slower way round.
const SMALLEST_SAFE_SQUARE = 1e-280;
const LARGEST_SAFE_SQUARE = 1e280;

/** The length of (x, y). Several times quicker than `Math.hypot`. */
export function hypotenuse(x: number, y: number): number {
  const square = x * x + y * y;
  return square > SMALLEST_SAFE_SQUARE && square < LARGEST_SAFE_SQUARE
    ? Math.sqrt(square)
    : Math.hypot(x, y);
}

/** The third side of a right triangle. As a product it does not cancel the way c² − a² does. */
export function otherLeg(longest: number, leg: number): number {
  const square = (longest - leg) * (longest + leg);
  return square > SMALLEST_SAFE_SQUARE && square < LARGEST_SAFE_SQUARE
    ? Math.sqrt(square)
    : Math.sqrt(longest - leg) * Math.sqrt(longest + leg);
}
