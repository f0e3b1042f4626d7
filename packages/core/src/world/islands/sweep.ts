import {
  CONTACT,
  DVX,
  DVY,
  FRICTION,
  IMPULSE,
  INVERSE_INERTIA,
  INVERSE_MASS,
  INVERSE_RADIUS,
  MASS,
  MOMENTUM,
  NORMAL,
  NX,
  NY,
  RIM,
  ROLLING,
  ROLLING_LIMIT,
  STEP,
  TANGENT,
  WANTED,
  type Rows,
} from './rows.ts';

/** One pass of projected Gauss–Seidel: each impulse in turn is set right, within its limits. */
export class Sweep {
  /** The share of their momentum that the impulses take first. The balls have had theirs already. */
  beta = 0;
  /** What the pass did: the sum of the squared changes of impulse, and the greatest change of speed. */
  change = 0;
  residual = 0;

  /** Returns how much the impulse of the equation at `at` changes. */
  private correct(
    contacts: Float64Array,
    at: number,
    speed: number,
    least: number,
    most: number,
  ): number {
    const carried = this.beta * (contacts[at + MOMENTUM] as number);
    const old = (contacts[at + IMPULSE] as number) + carried;
    const wanted =
      old + ((contacts[at + WANTED] as number) - speed) * (contacts[at + MASS] as number);
    const impulse = wanted < least ? least : wanted > most ? most : wanted;
    contacts[at + MOMENTUM] = carried + (contacts[at + STEP] as number);
    contacts[at + IMPULSE] = impulse;
    return (contacts[at + STEP] = impulse - old);
  }

  run({ balls, contacts, ends, contactCount }: Rows): void {
    let change = 0;
    let residual = 0;
    for (let i = 0; i < contactCount; i++) {
      const row = CONTACT * i;
      const a = ends[2 * i] as number;
      const b = ends[2 * i + 1] as number;
      const nx = contacts[row + NX] as number;
      const ny = contacts[row + NY] as number;
      const vx = (balls[a + DVX] as number) - (balls[b + DVX] as number);
      const vy = (balls[a + DVY] as number) - (balls[b + DVY] as number);
      const lightA = balls[a + INVERSE_MASS] as number;
      const lightB = balls[b + INVERSE_MASS] as number;
      const push = this.correct(contacts, row + NORMAL, vx * nx + vy * ny, 0, Infinity);
      let x = push * nx;
      let y = push * ny;
      change += push * push;

      const friction = contacts[row + FRICTION] as number;
      if (friction > 0) {
        const load = contacts[row + NORMAL + IMPULSE] as number;
        const slip = vy * nx - vx * ny - (balls[a + RIM] as number) - (balls[b + RIM] as number);
        const drag = this.correct(contacts, row + TANGENT, slip, -friction * load, friction * load);
        x -= drag * ny;
        y += drag * nx;
        change += drag * drag;
        let twistA = -drag;
        let twistB = -drag;
        const limit = contacts[row + ROLLING_LIMIT] as number;
        if (limit > 0) {
          const perA = balls[a + INVERSE_RADIUS] as number;
          const perB = balls[b + INVERSE_RADIUS] as number;
          const spinA =
            ((balls[a + RIM] as number) + twistA * (balls[a + INVERSE_INERTIA] as number)) * perA;
          const spinB =
            ((balls[b + RIM] as number) + twistB * (balls[b + INVERSE_INERTIA] as number)) * perB;
          const torque = this.correct(
            contacts,
            row + ROLLING,
            spinA - spinB,
            -limit * load,
            limit * load,
          );
          twistA += torque * perA;
          twistB -= torque * perB;
          change += (torque * perA) ** 2;
        }
        (balls[a + RIM] as number) += twistA * (balls[a + INVERSE_INERTIA] as number);
        (balls[b + RIM] as number) += twistB * (balls[b + INVERSE_INERTIA] as number);
      }
      (balls[a + DVX] as number) += x * lightA;
      (balls[a + DVY] as number) += y * lightA;
      (balls[b + DVX] as number) -= x * lightB;
      (balls[b + DVY] as number) -= y * lightB;
      const speed = (Math.abs(x) + Math.abs(y)) * (lightA + lightB);
      if (speed > residual) residual = speed;
    }
    this.change = change;
    this.residual = residual;
  }
}
