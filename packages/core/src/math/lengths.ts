// Squares leave the range of a double long before lengths do, so each side has a slower way round.

/**
 * Has this square kept all its digits? Code that must not allocate asks, and takes the root itself:
 * a call boxes its doubles unless it is inlined, and only a function as small as this always is.
 */
export function isSound(square: number): boolean {
  return square > 1e-280 && square < 1e280;
}

/** The length of (x, y). Several times quicker than `Math.hypot`. */
export function hypotenuse(x: number, y: number): number {
  const square = x * x + y * y;
  return isSound(square) ? Math.sqrt(square) : Math.hypot(x, y);
}

/**
 * The third side of a right triangle, or 0 if the leg is too long. As a product it does not cancel
 * the way c² − a² does.
 */
export function otherLeg(longest: number, leg: number): number {
  if (longest <= leg) return 0;
  const square = (longest - leg) * (longest + leg);
  return isSound(square) ? Math.sqrt(square) : Math.sqrt(longest - leg) * Math.sqrt(longest + leg);
}
