import type { SceneTable } from '../../scene/types.ts';
import type { Contacts, Equations } from './contacts.ts';
import type { Effort } from './effort.ts';
import { loadNormals, loadTangents, loadTorques } from './equations.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';
import { Sweep } from './sweep.ts';
import { TableFriction } from './table-friction.ts';

/** The last sweeps take no momentum, so that every impulse ends within its limits. */
const PLAIN_SWEEPS = 2;

/** The balls' share of the momentum, for one of their speeds: those are linear in the impulses. */
class Carry {
  /** The speeds before the last sweep, and their momentum. */
  private before = new Float64Array(0);
  private momentum = new Float64Array(0);

  begin(slots: readonly number[], speeds: Float64Array): void {
    if (this.before.length < slots.length) {
      this.before = new Float64Array(2 * slots.length);
      this.momentum = new Float64Array(2 * slots.length);
    }
    for (let i = 0; i < slots.length; i++) {
      this.before[i] = speeds[slots[i] as number] as number;
      this.momentum[i] = 0;
    }
  }

  add(slots: readonly number[], speeds: Float64Array, { beta }: Sweep): void {
    const { before, momentum } = this;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i] as number;
      const speed = speeds[slot] as number;
      const carried = beta * (momentum[i] as number);
      momentum[i] = carried + speed - (before[i] as number);
      before[i] = speeds[slot] = speed + carried;
    }
  }
}

/**
 * Finds an island's impulses by projected Gauss–Seidel, with the momentum of the nonsmooth nonlinear
 * conjugate gradient method (Silcowitz-Hansen, Niebe and Erleben, 2010). Plain sweeps carry a load
 * one ball further each, and leave deep piles soft.
 */
export class IslandSolver {
  private readonly members: Members;
  private readonly contacts: Contacts;
  private readonly sweep = new Sweep();
  private readonly tableFriction = new TableFriction();
  private readonly carries = { x: new Carry(), y: new Carry(), rim: new Carry() };
  /** Those of the contacts' three sets of equations that the island at hand has. */
  private equations: Equations[] = [];

  constructor(members: Members, contacts: Contacts) {
    this.members = members;
    this.contacts = contacts;
  }

  /** Gives the balls their new velocities. */
  solve(island: Island, { sweeps, tolerance }: Effort, table: SceneTable | null): void {
    const { members, contacts, sweep, tableFriction, carries } = this;
    const { slots } = island;
    loadNormals(island, members, contacts);
    const grips = loadTangents(island, members, contacts);
    const resistsRolling = loadTorques(island, members, contacts);
    this.equations = [contacts.normal];
    if (grips) this.equations.push(contacts.tangent);
    if (resistsRolling) this.equations.push(contacts.rolling);
    this.scaleImpulses(island);
    if (table) tableFriction.begin(island);
    carries.x.begin(slots, members.dvx);
    carries.y.begin(slots, members.dvy);
    if (grips) carries.rim.begin(slots, members.dRim);

    let lastChange = 0;
    sweep.beta = 0;
    for (let done = 1; done <= sweeps; done++) {
      const residual = table ? tableFriction.sweep(island, members, table) : 0;
      sweep.run(island, members, contacts);
      if (resistsRolling) sweep.resistRolling(island, members, contacts);
      if (Math.max(residual, sweep.residual) <= tolerance) break;
      const ratio = sweep.change / lastChange;
      sweep.beta = ratio <= 1 && done + PLAIN_SWEEPS <= sweeps && !table ? ratio : 0;
      lastChange = sweep.change;
      carries.x.add(slots, members.dvx, sweep);
      carries.y.add(slots, members.dvy, sweep);
      if (grips) carries.rim.add(slots, members.dRim, sweep);
    }
    if (!table) this.scaleImpulses(island);

    const { vx, vy, spin, radius, dvx, dvy, dRim } = members;
    for (const slot of slots) {
      (vx[slot] as number) += dvx[slot] as number;
      (vy[slot] as number) += dvy[slot] as number;
      (spin[slot] as number) += (dRim[slot] as number) / (radius[slot] as number);
    }
  }

  /**
   * Impulses λ that are stale or unfinished can put energy in. The share α of them that leaves the
   * least is Σλ·wanted / Σm|Δv|², which is 1 for the true answer. They are scaled by that, if less.
   */
  private scaleImpulses({ slots, contacts }: Island): void {
    const { dvx, dvy, dRim, inverseMass, inverseInertia } = this.members;
    let work = 0;
    let energy = 0;
    for (const { impulse, wanted } of this.equations) {
      for (const index of contacts) work += (impulse[index] as number) * (wanted[index] as number);
    }
    for (const slot of slots) {
      const speed2 = (dvx[slot] as number) ** 2 + (dvy[slot] as number) ** 2;
      energy += speed2 / (inverseMass[slot] as number);
      energy += (dRim[slot] as number) ** 2 / ((inverseInertia[slot] as number) || 1);
    }
    if (!(work < energy)) return;
    const share = Math.max(work / energy, 0);
    for (const { impulse } of this.equations) {
      for (const index of contacts) (impulse[index] as number) *= share;
    }
    for (const slot of slots) {
      (dvx[slot] as number) *= share;
      (dvy[slot] as number) *= share;
      (dRim[slot] as number) *= share;
    }
  }
}
