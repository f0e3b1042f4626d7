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

// Whether an impulse is at its limit is a toss of a coin, on which a branch would stall the
// processor. So limits are applied by sums of absolute values.

/** The impulse that would satisfy the equation at `at`, after it has taken its momentum. */
function propose(contacts: Float64Array, at: number, beta: number, speed: number): number {
  const carried = beta * (contacts[at + MOMENTUM] as number);
  const impulse = ((contacts[at + IMPULSE] as number) += carried);
  contacts[at + MOMENTUM] = carried + (contacts[at + STEP] as number);
  return impulse + ((contacts[at + WANTED] as number) - speed) * (contacts[at + MASS] as number);
}

/** Returns by how much the impulse has changed. */
function accept(contacts: Float64Array, at: number, impulse: number): number {
  const step = (contacts[at + STEP] = impulse - (contacts[at + IMPULSE] as number));
  contacts[at + IMPULSE] = impulse;
  return step;
}

function within(value: number, limit: number): number {
  return 0.5 * (Math.abs(value + limit) - Math.abs(value - limit));
}

/** One pass of projected Gauss–Seidel: each impulse in turn is set right, within its limits. */
export class Sweep {
  /** The share of their momentum that the impulses take first. The balls have had theirs already. */
  beta = 0;
  /** What the pass did: the sum of the squared changes of impulse, and the greatest change of speed. */
  change = 0;
  residual = 0;

  run(rows: Rows): void {
    const { balls, contacts, ends, contactCount } = rows;
    const { beta } = this;
    let change = 0;
    let residual = 0;
    for (let i = 0; i < contactCount; i++) {
      const row = (CONTACT * i) | 0;
      const a = ends[2 * i] as number;
      const b = ends[2 * i + 1] as number;
      const nx = contacts[row + NX] as number;
      const ny = contacts[row + NY] as number;
      const vx = (balls[a + DVX] as number) - (balls[b + DVX] as number);
      const vy = (balls[a + DVY] as number) - (balls[b + DVY] as number);
      const wanted = propose(contacts, row + NORMAL, beta, vx * nx + vy * ny);
      const load = 0.5 * (wanted + Math.abs(wanted));
      const push = accept(contacts, row + NORMAL, load);
      let x = push * nx;
      let y = push * ny;
      change += push * push;

      const friction = contacts[row + FRICTION] as number;
      if (friction > 0) {
        const slip = vy * nx - vx * ny - (balls[a + RIM] as number) - (balls[b + RIM] as number);
        const grip = within(propose(contacts, row + TANGENT, beta, slip), friction * load);
        const drag = accept(contacts, row + TANGENT, grip);
        x -= drag * ny;
        y += drag * nx;
        change += drag * drag;
        (balls[a + RIM] as number) -= drag * (balls[a + INVERSE_INERTIA] as number);
        (balls[b + RIM] as number) -= drag * (balls[b + INVERSE_INERTIA] as number);
      }
      const inverseMassA = balls[a + INVERSE_MASS] as number;
      const inverseMassB = balls[b + INVERSE_MASS] as number;
      (balls[a + DVX] as number) += x * inverseMassA;
      (balls[a + DVY] as number) += y * inverseMassA;
      (balls[b + DVX] as number) -= x * inverseMassB;
      (balls[b + DVY] as number) -= y * inverseMassB;
      const speed = (Math.abs(x) + Math.abs(y)) * (inverseMassA + inverseMassB);
      if (speed > residual) residual = speed;
    }
    this.change = change;
    this.residual = residual;
    if (rows.resistsRolling) this.resistRolling(rows);
  }

  private resistRolling({ balls, contacts, ends, contactCount }: Rows): void {
    for (let i = 0; i < contactCount; i++) {
      const row = CONTACT * i;
      const limit = contacts[row + ROLLING_LIMIT] as number;
      if (limit === 0) continue;
      const a = ends[2 * i] as number;
      const b = ends[2 * i + 1] as number;
      const perA = balls[a + INVERSE_RADIUS] as number;
      const perB = balls[b + INVERSE_RADIUS] as number;
      const spin = (balls[a + RIM] as number) * perA - (balls[b + RIM] as number) * perB;
      const most = limit * (contacts[row + NORMAL + IMPULSE] as number);
      const torque = accept(
        contacts,
        row + ROLLING,
        within(propose(contacts, row + ROLLING, this.beta, spin), most),
      );
      const rim = torque * perA * (balls[a + INVERSE_INERTIA] as number);
      (balls[a + RIM] as number) += rim;
      (balls[b + RIM] as number) -= torque * perB * (balls[b + INVERSE_INERTIA] as number);
      this.change += (torque * perA) ** 2;
      this.residual = Math.max(this.residual, Math.abs(rim));
    }
  }
}
