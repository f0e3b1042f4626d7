import type { SceneTable } from '../../scene/types.ts';
import type { Contacts } from './contacts.ts';
import type { Effort } from './effort.ts';
import { load, store } from './equations.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';
import { BALL, CONTACT, EQUATION, Rows } from './rows.ts';
import { Sweep } from './sweep.ts';
import { TableFriction } from './table-friction.ts';

const { DVX, DVY, RIM, INVERSE_MASS, INVERSE_INERTIA, PER_BALL } = BALL;
const { IMPULSE, WANTED, PER_EQUATION } = EQUATION;
const { NORMAL, PER_CONTACT } = CONTACT;

/** The last sweeps take no momentum, so that every impulse ends within its limits. */
const PLAIN_SWEEPS = 2;

/**
 * Finds an island's impulses by projected Gauss–Seidel with Nesterov's momentum, which starts again
 * whenever a sweep changes more than the last. Plain sweeps carry a load one ball further each, and
 * leave deep piles soft.
 */
export class IslandSolver {
  private readonly members: Members;
  private readonly contacts: Contacts;
  private readonly sweep = new Sweep();
  private readonly tableFriction = new TableFriction();
  private readonly rows = new Rows();

  constructor(members: Members, contacts: Contacts) {
    this.members = members;
    this.contacts = contacts;
  }

  /** Gives the balls their new velocities. */
  solve(island: Island, { sweeps, tolerance }: Effort, table: SceneTable | null): void {
    const { members, contacts, rows, sweep, tableFriction } = this;
    load(rows, island, members, contacts);
    this.scaleImpulses(island);
    if (table) tableFriction.begin(island);

    let lastChange = 0;
    let run = 0;
    for (let done = 1; done <= sweeps; done++) {
      sweep.beta = run / (run + 2);
      if (!table) sweep.carryBalls(rows, island);
      const residual = table ? tableFriction.sweep(rows, island, members, table) : 0;
      sweep.run(rows);
      if (rows.resistsRolling) sweep.resistRolling(rows, members);
      if (Math.max(residual, sweep.residual) <= tolerance) break;
      run = sweep.change <= lastChange && done + PLAIN_SWEEPS <= sweeps && !table ? run + 1 : 0;
      lastChange = sweep.change;
    }
    if (!table) this.scaleImpulses(island);
    store(rows, island, members, contacts);
  }

  /**
   * Impulses λ that are stale or unfinished can put energy in. The share α of them that leaves the
   * least is Σλ·wanted / Σm|Δv|², which is 1 for the true answer. They are scaled by that, if less.
   */
  private scaleImpulses({ slots }: Island): void {
    const { balls, contacts, count } = this.rows;
    let work = 0;
    let energy = 0;
    for (let row = 0; row < PER_CONTACT * count; row += PER_CONTACT) {
      for (let at = row + NORMAL; at < row + PER_CONTACT; at += PER_EQUATION)
        work += (contacts[at + IMPULSE] as number) * (contacts[at + WANTED] as number);
    }
    for (const slot of slots) {
      const row = PER_BALL * slot;
      const speed2 = (balls[row + DVX] as number) ** 2 + (balls[row + DVY] as number) ** 2;
      energy += speed2 / (balls[row + INVERSE_MASS] as number);
      energy += (balls[row + RIM] as number) ** 2 / ((balls[row + INVERSE_INERTIA] as number) || 1);
    }
    if (!(work < energy)) return;
    const share = Math.max(work / energy, 0);
    for (let row = 0; row < PER_CONTACT * count; row += PER_CONTACT) {
      for (let at = row + NORMAL; at < row + PER_CONTACT; at += PER_EQUATION)
        (contacts[at + IMPULSE] as number) *= share;
    }
    for (const slot of slots) {
      for (let at = DVX; at <= RIM; at++) (balls[PER_BALL * slot + at] as number) *= share;
    }
  }
}
