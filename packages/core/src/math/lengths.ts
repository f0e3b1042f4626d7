// Squares leave the range of a double long before lengths do, so each side has a slower way round.
const SMALLEST_SAFE_SQUARE = 1e-280;
const LARGEST_SAFE_SQUARE = 1e280;

/** Pythagoras on a record, for code that must not allocate: a call may box its doubles. */
class RightTriangle {
  longest = 0;
  leg = 0;
  otherLeg = 0;

  /** Several times quicker than `Math.hypot`. */
  findLongest(): void {
    const { leg: a, otherLeg: b } = this;
    const square = a * a + b * b;
    if (square > SMALLEST_SAFE_SQUARE && square < LARGEST_SAFE_SQUARE)
      this.longest = Math.sqrt(square);
    else this.longest = Math.hypot(a, b);
  }

  /** As a product this does not cancel the way c² − a² does. It is 0 if the leg is too long. */
  findOtherLeg(): void {
    const { longest: c, leg: a } = this;
    const square = (c - a) * (c + a);
    if (c <= a) this.otherLeg = 0;
    else if (square > SMALLEST_SAFE_SQUARE && square < LARGEST_SAFE_SQUARE)
      this.otherLeg = Math.sqrt(square);
    else this.otherLeg = Math.sqrt(c - a) * Math.sqrt(c + a);
  }
}

export const triangle: RightTriangle = new RightTriangle();

/** The length of (x, y). */
export function hypotenuse(x: number, y: number): number {
  triangle.leg = x;
  triangle.otherLeg = y;
  triangle.findLongest();
  return triangle.longest;
}

/** The third side of a right triangle. */
export function otherLeg(longest: number, leg: number): number {
  triangle.longest = longest;
  triangle.leg = leg;
  triangle.findOtherLeg();
  return triangle.otherLeg;
}
