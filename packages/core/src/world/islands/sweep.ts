import type { Contacts, Equations } from './contacts.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';

// Whether an impulse is at its limit is a toss of a coin, on which a branch would stall the
// processor. So limits are applied by sums of absolute values.

/** The impulse that would satisfy an equation, after it has taken its momentum. */
function propose(equations: Equations, index: number, beta: number, speed: number): number {
  const { impulse, momentum, step, wanted, mass } = equations;
  const carried = beta * (momentum[index] as number);
  momentum[index] = carried + (step[index] as number);
  const before = ((impulse[index] as number) += carried);
  return before + ((wanted[index] as number) - speed) * (mass[index] as number);
}

/** Returns by how much the impulse has changed. */
function accept({ impulse, step }: Equations, index: number, value: number): number {
  const change = (step[index] = value - (impulse[index] as number));
  impulse[index] = value;
  return change;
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

  run({ contacts: indices }: Island, members: Members, contacts: Contacts): void {
    const { dvx, dvy, dRim, inverseMass, inverseInertia } = members;
    const { first, second, friction, normal, tangent } = contacts;
    const { beta } = this;
    let change = 0;
    let residual = 0;
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i] as number;
      const a = first[index] as number;
      const b = second[index] as number;
      const nx = contacts.nx[index] as number;
      const ny = contacts.ny[index] as number;
      const ax = dvx[a] as number;
      const ay = dvy[a] as number;
      const bx = dvx[b] as number;
      const by = dvy[b] as number;
      const wanted = propose(normal, index, beta, (ax - bx) * nx + (ay - by) * ny);
      const load = 0.5 * (wanted + Math.abs(wanted));
      const push = accept(normal, index, load);
      let x = push * nx;
      let y = push * ny;
      change += push * push;

      const limit = friction[index] as number;
      if (limit > 0) {
        const slip = (ay - by) * nx - (ax - bx) * ny - (dRim[a] as number) - (dRim[b] as number);
        const grip = within(propose(tangent, index, beta, slip), limit * load);
        const drag = accept(tangent, index, grip);
        x -= drag * ny;
        y += drag * nx;
        change += drag * drag;
        (dRim[a] as number) -= drag * (inverseInertia[a] as number);
        (dRim[b] as number) -= drag * (inverseInertia[b] as number);
      }
      const perA = inverseMass[a] as number;
      const perB = inverseMass[b] as number;
      dvx[a] = ax + x * perA;
      dvy[a] = ay + y * perA;
      dvx[b] = bx - x * perB;
      dvy[b] = by - y * perB;
      const speed = (Math.abs(x) + Math.abs(y)) * (perA + perB);
      if (speed > residual) residual = speed;
    }
    this.change = change;
    this.residual = residual;
  }

  resistRolling(island: Island, members: Members, contacts: Contacts): void {
    const { dRim, radius, inverseInertia } = members;
    const { first, second, rollingLimit, normal, rolling } = contacts;
    for (const index of island.contacts) {
      if (rollingLimit[index] === 0) continue;
      const a = first[index] as number;
      const b = second[index] as number;
      const perA = 1 / (radius[a] as number);
      const perB = 1 / (radius[b] as number);
      const spin = (dRim[a] as number) * perA - (dRim[b] as number) * perB;
      const most = (rollingLimit[index] as number) * (normal.impulse[index] as number);
      const torque = accept(rolling, index, within(propose(rolling, index, this.beta, spin), most));
      const rim = torque * perA * (inverseInertia[a] as number);
      (dRim[a] as number) += rim;
      (dRim[b] as number) -= torque * perB * (inverseInertia[b] as number);
      this.change += (torque * perA) ** 2;
      this.residual = Math.max(this.residual, Math.abs(rim));
    }
  }
}
