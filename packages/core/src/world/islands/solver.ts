import type { SceneTable } from '../../scene/types.ts';
import type { Island } from './island.ts';
import {
  BALL,
  CONTACT,
  DVX,
  DVY,
  EQUATION,
  FRICTION,
  IMPULSE,
  INVERSE_INERTIA,
  INVERSE_MASS,
  INVERSE_RADIUS,
  NORMAL,
  NX,
  NY,
  RIM,
  ROLLING,
  ROLLING_LIMIT,
  Rows,
  TANGENT,
  WANTED,
} from './rows.ts';
import { Sweep } from './sweep.ts';
import { TableFriction } from './table-friction.ts';

/** The last sweeps take no momentum, so that every impulse ends within its limits. */
const PLAIN_SWEEPS = 2;

/**
 * Finds an island's impulses by projected Gauss–Seidel, with the momentum of the nonsmooth nonlinear
 * conjugate gradient method (Silcowitz-Hansen, Niebe and Erleben, 2010). Plain sweeps carry a load
 * one ball further each, and leave deep piles soft.
 */
export class IslandSolver {
  private readonly rows = new Rows();
  private readonly sweep = new Sweep();
  private readonly tableFriction = new TableFriction();
  /** The balls' rows before the last sweep, and their momentum. */
  private before = new Float64Array(0);
  private momentum = new Float64Array(0);

  /** Stops once no sweep changes a speed by more than the tolerance. */
  solve(
    island: Island,
    step: number,
    sweeps: number,
    tolerance: number,
    table: SceneTable | null,
  ): void {
    const { rows, sweep, tableFriction } = this;
    rows.load(island, step);
    this.applyImpulses();
    this.scaleImpulses();
    if (this.before.length < rows.balls.length) {
      this.before = new Float64Array(rows.balls.length);
      this.momentum = new Float64Array(rows.balls.length);
    }
    if (table) tableFriction.begin(island);

    let lastChange = 0;
    sweep.beta = 0;
    this.carry(0);
    for (let done = 1; done <= sweeps; done++) {
      const residual = table ? tableFriction.sweep(island, rows, table) : 0;
      sweep.run(rows);
      if (Math.max(residual, sweep.residual) <= tolerance) break;
      const ratio = sweep.change / lastChange;
      sweep.beta = ratio <= 1 && done + PLAIN_SWEEPS <= sweeps && !table ? ratio : 0;
      lastChange = sweep.change;
      this.carry(sweep.beta);
    }
    if (!table) this.scaleImpulses();
    rows.store(island, step);
  }

  /** The balls' share of the momentum: velocities are linear in the impulses. */
  private carry(beta: number): void {
    const { before, momentum } = this;
    const { balls, ballCount } = this.rows;
    for (let row = 0; row < BALL * ballCount; row += BALL) {
      for (let at = row; at <= row + RIM; at++) {
        const carried = beta * (momentum[at] as number);
        momentum[at] = carried + (balls[at] as number) - (before[at] as number);
        before[at] = (balls[at] as number) += carried;
      }
    }
  }

  private applyImpulses(): void {
    const { balls, contacts, ends, contactCount } = this.rows;
    for (let i = 0; i < contactCount; i++) {
      const row = CONTACT * i;
      const nx = contacts[row + NX] as number;
      const ny = contacts[row + NY] as number;
      const push = contacts[row + NORMAL + IMPULSE] as number;
      const drag =
        contacts[row + FRICTION] === 0 ? 0 : (contacts[row + TANGENT + IMPULSE] as number);
      const torque =
        contacts[row + ROLLING_LIMIT] === 0 ? 0 : (contacts[row + ROLLING + IMPULSE] as number);
      for (let side = 0; side < 2; side++) {
        const ball = ends[2 * i + side] as number;
        const sign = 1 - 2 * side;
        const share = sign * (balls[ball + INVERSE_MASS] as number);
        const twist = sign * torque * (balls[ball + INVERSE_RADIUS] as number) - drag;
        (balls[ball + DVX] as number) += share * (push * nx - drag * ny);
        (balls[ball + DVY] as number) += share * (push * ny + drag * nx);
        (balls[ball + RIM] as number) += twist * (balls[ball + INVERSE_INERTIA] as number);
      }
    }
  }

  /**
   * Impulses λ that are stale or unfinished can put energy in. The share α of them that leaves the
   * least is Σλ·wanted / Σm|Δv|², which is 1 for the true answer. They are scaled by that, if less.
   */
  private scaleImpulses(): void {
    const { balls, contacts, ballCount, contactCount } = this.rows;
    let work = 0;
    let energy = 0;
    for (let row = 0; row < CONTACT * contactCount; row += CONTACT) {
      const last =
        contacts[row + FRICTION] === 0
          ? NORMAL
          : contacts[row + ROLLING_LIMIT] === 0
            ? TANGENT
            : ROLLING;
      for (let at = row + NORMAL; at <= row + last; at += EQUATION) {
        work += (contacts[at + IMPULSE] as number) * (contacts[at + WANTED] as number);
      }
    }
    for (let row = 0; row < BALL * ballCount; row += BALL) {
      const speed2 = (balls[row + DVX] as number) ** 2 + (balls[row + DVY] as number) ** 2;
      energy += speed2 / (balls[row + INVERSE_MASS] as number);
      energy += (balls[row + RIM] as number) ** 2 / ((balls[row + INVERSE_INERTIA] as number) || 1);
    }
    if (!(work < energy)) return;
    const share = Math.max(work / energy, 0);
    for (let row = 0; row < CONTACT * contactCount; row += CONTACT) {
      for (let at = row + NORMAL; at <= row + ROLLING; at += EQUATION)
        (contacts[at + IMPULSE] as number) *= share;
    }
    for (let row = 0; row < BALL * ballCount; row += BALL) {
      for (let at = row; at <= row + RIM; at++) (balls[at] as number) *= share;
    }
  }
}
