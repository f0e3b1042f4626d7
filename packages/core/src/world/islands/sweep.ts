import type { Island } from './island.ts';
import type { Members } from './members.ts';
import { BALL, CONTACT, EQUATION, type Rows } from './rows.ts';

const { DVX, DVY, RIM, INVERSE_MASS, INVERSE_INERTIA, BEFORE, PER_BALL } = BALL;
const { IMPULSE, PREVIOUS, WANTED, MASS } = EQUATION;
const { NX, NY, FRICTION, ROLLING_LIMIT, NORMAL, TANGENT, ROLLING, PER_CONTACT } = CONTACT;

// Whether an impulse is at its limit is a toss of a coin, on which a branch would stall the
// processor. So limits are applied by sums of absolute values.

/** A value with its momentum, which is this share of its last change. */
function carry(row: Float64Array, at: number, previous: number, beta: number): number {
  const last = row[at] as number;
  const change = last - (row[previous] as number);
  row[previous] = last;
  return last + beta * change;
}

/** The impulse that an equation still lacks at this speed. */
function shortfall(contacts: Float64Array, at: number, speed: number): number {
  return ((contacts[at + WANTED] as number) - speed) * (contacts[at + MASS] as number);
}

function within(value: number, limit: number): number {
  return 0.5 * (Math.abs(value + limit) - Math.abs(value - limit));
}

/** One pass of projected Gauss–Seidel: each impulse in turn is set right, within its limits. */
export class Sweep {
  /** The share of their last change that the impulses take again first. */
  beta = 0;
  /** What the pass did: the sum of the squared changes of impulse, and the greatest change of speed. */
  change = 0;
  residual = 0;

  /** Before a pass, gives the balls their share of that: their speeds are linear in the impulses. */
  carryBalls({ balls }: Rows, { slots }: Island): void {
    const { beta } = this;
    for (let i = 0; i < slots.length; i++) {
      const row = PER_BALL * (slots[i] as number);
      balls[row + DVX] = carry(balls, row + DVX, row + BEFORE + DVX, beta);
      balls[row + DVY] = carry(balls, row + DVY, row + BEFORE + DVY, beta);
      balls[row + RIM] = carry(balls, row + RIM, row + BEFORE + RIM, beta);
    }
  }

  run({ balls, contacts, ends, count }: Rows): void {
    const { beta } = this;
    let change = 0;
    let residual = 0;
    for (let place = 0; place < count; place++) {
      const row = (PER_CONTACT * place) | 0;
      const a = ends[2 * place] as number;
      const b = ends[2 * place + 1] as number;
      const nx = contacts[row + NX] as number;
      const ny = contacts[row + NY] as number;
      const ax = balls[a + DVX] as number;
      const ay = balls[a + DVY] as number;
      const bx = balls[b + DVX] as number;
      const by = balls[b + DVY] as number;
      const before = carry(contacts, row + NORMAL + IMPULSE, row + NORMAL + PREVIOUS, beta);
      const ideal = before + shortfall(contacts, row + NORMAL, (ax - bx) * nx + (ay - by) * ny);
      const load = (contacts[row + NORMAL + IMPULSE] = 0.5 * (ideal + Math.abs(ideal)));
      const push = load - before;
      let x = push * nx;
      let y = push * ny;
      change += push * push;

      const friction = contacts[row + FRICTION] as number;
      if (friction > 0) {
        const rimA = balls[a + RIM] as number;
        const rimB = balls[b + RIM] as number;
        const slip = (ay - by) * nx - (ax - bx) * ny - rimA - rimB;
        const held = carry(contacts, row + TANGENT + IMPULSE, row + TANGENT + PREVIOUS, beta);
        const grip = within(held + shortfall(contacts, row + TANGENT, slip), friction * load);
        const drag = grip - held;
        contacts[row + TANGENT + IMPULSE] = grip;
        x -= drag * ny;
        y += drag * nx;
        change += drag * drag;
        balls[a + RIM] = rimA - drag * (balls[a + INVERSE_INERTIA] as number);
        balls[b + RIM] = rimB - drag * (balls[b + INVERSE_INERTIA] as number);
      }
      const perA = balls[a + INVERSE_MASS] as number;
      const perB = balls[b + INVERSE_MASS] as number;
      balls[a + DVX] = ax + x * perA;
      balls[a + DVY] = ay + y * perA;
      balls[b + DVX] = bx - x * perB;
      balls[b + DVY] = by - y * perB;
      const speed = (Math.abs(x) + Math.abs(y)) * (perA + perB);
      if (speed > residual) residual = speed;
    }
    this.change = change;
    this.residual = residual;
  }

  resistRolling({ balls, contacts, ends, count }: Rows, { radius }: Members): void {
    for (let place = 0; place < count; place++) {
      const row = PER_CONTACT * place;
      const limit = contacts[row + ROLLING_LIMIT] as number;
      if (limit === 0) continue;
      const a = ends[2 * place] as number;
      const b = ends[2 * place + 1] as number;
      const perA = 1 / (radius[a / PER_BALL] as number);
      const perB = 1 / (radius[b / PER_BALL] as number);
      const spin = (balls[a + RIM] as number) * perA - (balls[b + RIM] as number) * perB;
      const most = limit * (contacts[row + NORMAL + IMPULSE] as number);
      const at = row + ROLLING;
      const held = carry(contacts, at + IMPULSE, at + PREVIOUS, this.beta);
      contacts[at + IMPULSE] = within(held + shortfall(contacts, at, spin), most);
      const torque = (contacts[at + IMPULSE] as number) - held;
      const rim = torque * perA * (balls[a + INVERSE_INERTIA] as number);
      (balls[a + RIM] as number) += rim;
      (balls[b + RIM] as number) -= torque * perB * (balls[b + INVERSE_INERTIA] as number);
      this.change += (torque * perA) ** 2;
      this.residual = Math.max(this.residual, Math.abs(rim));
    }
  }
}
