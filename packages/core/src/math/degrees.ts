export const RADIANS_PER_DEGREE = Math.PI / 180;
export const FULL_TURN = 6.283185307179586;

/** A unit vector that can be pointed anew without allocating. */
export class Direction {
  deg = 0;
  x = 1;
  y = 0;

  /** Points along `deg`. Quarter turns come off exactly, so 90° is (0, 1) and 3690° is too. */
  turn(): void {
    const deg = Math.abs(this.deg) < 1e9 ? this.deg : this.deg % 360;
    const quarters = Math.floor(deg / 90 + 0.5);
    const rest = (deg - quarters * 90) * RADIANS_PER_DEGREE;
    // Taylor's series is within an ulp up to 45°, quicker than a call, and the same in every engine.
    const z = rest * rest;
    const zz = z * z;
    const near = 1 / 120 - z * (1 / 5040) + zz * (1 / 362880 - z * (1 / 39916800));
    const far = 1 / 6227020800 - z * (1 / 1307674368000) + zz * (1 / 355687428096000);
    const sin = rest + rest * z * (z * (near + zz * zz * far) - 1 / 6);
    // Within 45° the sine is the smaller of the two, so this loses nothing.
    const cos = Math.sqrt(1 - sin * sin);
    // Sums pick the quarter, since a branch on it would often be guessed wrong.
    const odd = quarters & 1;
    const sign = 1 - (quarters & 2);
    this.x = sign * (cos * (1 - odd) - sin * odd);
    this.y = sign * (sin * (1 - odd) + cos * odd);
  }
}

/** An angle in radians as its equal in [0, 2π]. */
export function withinTurn(angle: number): number {
  return angle - FULL_TURN * Math.floor(angle / FULL_TURN);
}
