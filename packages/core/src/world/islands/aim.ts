import { RESTING_OVERLAP, SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import { slopOf } from './approach.ts';
import type { Contacts } from './contacts.ts';
import type { Members } from './members.ts';
import { MEMORY } from './memory.ts';
import { pushOut } from './push-out.ts';

/** In radii: contacts that will be this near at the next tick are solved, and none that is farther now. */
const NEAR = 1.5 * SLOP;
export const MARGIN: number = NEAR + 2 * SLOP;
/** Round a ball this deep in something, elastic contacts are solved as lossy ones are, or they would throw it back in. */
export const SUNK: number = SLOP / 2;
/** Balls that meet across a thin wall are left to it, and so stay in two islands, down to this depth. */
export const ACROSS_WALL: number = 0.75 * SLOP;

/** Decides whether a tick solves a contact, and what speed it asks of it. */
export class Aim {
  /** The share of the usual push-out that the contacts at hand get. */
  firmness = 1;
  private readonly state: WorldState;
  private readonly members: Members;
  private readonly contacts: Contacts;

  constructor(state: WorldState, members: Members, contacts: Contacts) {
    this.state = state;
    this.members = members;
    this.contacts = contacts;
  }

  /** A gap may close by the next tick, and no more. False for a quick approach, which is to come as an impact. */
  take(index: number): boolean {
    const { contacts } = this;
    const { vx, vy, isSunk } = this.members;
    const { step } = this.state.ticker;
    const a = contacts.first[index] as number;
    const b = contacts.second[index] as number;
    const gap = contacts.gap[index] as number;
    const radius = contacts.radius[index] as number;
    const wallSpeed = contacts.wallSpeed[index] as number;
    const closing =
      ((vx[b] as number) - (vx[a] as number)) * (contacts.nx[index] as number) +
      ((vy[b] as number) - (vy[a] as number)) * (contacts.ny[index] as number) +
      wallSpeed;
    const isStrict = contacts.restitution[index] === 1 && isSunk[a] === 0 && isSunk[b] === 0;
    if (isStrict || contacts.idle[index] === MEMORY) {
      const isSlow = closing * step < 2 * (isStrict ? slopOf(1) : SLOP) * radius;
      if (!isSlow || gap - Math.max(closing, 0) * step >= NEAR * radius) return false;
    }

    contacts.target[index] = wallSpeed - Math.max(gap, 0) / step;
    contacts.isSolved[index] = 1;
    contacts.firmness[index] = contacts.isEasing[index] === 0 ? this.firmness : 0;
    if (contacts.isEasing[index] === 1) this.ease(index, -closing);
    return true;
  }

  /** Left with the speed that parts them, two balls on a smooth floor would drift apart for ever. */
  private ease(index: number, parting: number): void {
    const { contacts } = this;
    this.slowParting(index, Math.min(contacts.easingSpeed[index] as number, parting));
    const excess = Math.max(contacts.overlap(index) - RESTING_OVERLAP, 0);
    const length = this.firmness * pushOut(excess) * (contacts.radius[index] as number);
    contacts.easingSpeed[index] = length / this.state.ticker.step;
    (contacts.target[index] as number) += contacts.easingSpeed[index];
    contacts.isEasing[index] = +(excess > 0);
  }

  private slowParting(index: number, speed: number): void {
    if (speed <= 0) return;
    const { first, second, nx, ny } = this.contacts;
    const { vx, vy, inverseMass } = this.members;
    const [a, b] = [first[index] as number, second[index] as number];
    const impulse = speed / ((inverseMass[a] as number) + (inverseMass[b] as number));
    const [x, y] = [impulse * (nx[index] as number), impulse * (ny[index] as number)];
    (vx[a] as number) -= x * (inverseMass[a] as number);
    (vy[a] as number) -= y * (inverseMass[a] as number);
    (vx[b] as number) += x * (inverseMass[b] as number);
    (vy[b] as number) += y * (inverseMass[b] as number);
  }
}
