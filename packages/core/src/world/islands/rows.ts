// An island's equations, packed in rows because the solver goes over them many times. The unknowns
// are impulses: for each contact one along the normal, one along the tangent and one against rolling.
//
// A file takes the offsets that it needs into constants of its own, which a compiler folds. An
// imported name would be looked up at every use.

/** A ball: its change of velocity and rim speed, what a unit of impulse does to those, and the three a sweep ago. */
export const BALL = {
  DVX: 0,
  DVY: 1,
  RIM: 2,
  INVERSE_MASS: 3,
  INVERSE_INERTIA: 4,
  BEFORE: 5,
  PER_BALL: 8,
} as const;

/** An equation: its impulse, that a sweep ago, the change of speed that it wants, and the mass that it moves. */
export const EQUATION = { IMPULSE: 0, PREVIOUS: 1, WANTED: 2, MASS: 3, PER_EQUATION: 4 } as const;

/** A contact: its normal, the limits of its frictions as shares of its push, and its three equations. */
export const CONTACT = {
  NX: 0,
  NY: 1,
  FRICTION: 2,
  ROLLING_LIMIT: 3,
  NORMAL: 4,
  TANGENT: 8,
  ROLLING: 12,
  PER_CONTACT: 16,
} as const;

export class Rows {
  /** By slot, with a last that stands for the walls. */
  balls: Float64Array = new Float64Array(0);
  /** In the island's order. */
  contacts: Float64Array = new Float64Array(0);
  /** For each contact, where the rows of its two balls begin. */
  ends: Int32Array = new Int32Array(0);
  count = 0;
  resistsRolling = false;

  /** Makes room for an island of so many contacts, in a world of so many slots. */
  begin(count: number, slots: number): void {
    this.count = count;
    this.resistsRolling = false;
    if (this.balls.length <= BALL.PER_BALL * slots)
      this.balls = new Float64Array(BALL.PER_BALL * (slots + 1));
    if (this.ends.length >= 2 * count) return;
    this.contacts = new Float64Array(2 * CONTACT.PER_CONTACT * count);
    this.ends = new Int32Array(4 * count);
  }
}
