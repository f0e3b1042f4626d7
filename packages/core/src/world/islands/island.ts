import type { Material } from '../state/material.ts';
import type { WorldState } from '../state/state.ts';
import type { Contacts } from './contacts.ts';
import type { Members } from './members.ts';

/** Balls that solved contacts join, and that a tick therefore solves together. */
export class Island {
  readonly slots: number[] = [];
  /** The indices of those contacts. */
  readonly contacts: number[] = [];
  /** The deepest overlap that is not being eased, in radii. */
  depth = 0;
  /** How many balls high it is. */
  height = 1;
  /** A wall moves it. */
  isDriven = false;
  /** It is lossless, and walls push it only up or down: mending its energy must spare its momentum. */
  isLevel = false;
  /** Nothing in it can gain or lose energy. */
  isLossless = true;
  /** This tick has put it to sleep. */
  sleeps = false;
}

/** How many balls high an island is, along gravity. */
export function heightOf({ gx, gy }: WorldState, { slots }: Island, members: Members): number {
  let top = Infinity;
  let bottom = -Infinity;
  let radii = 0;
  for (const slot of slots) {
    const depth = gx * (members.x[slot] as number) + gy * (members.y[slot] as number);
    top = Math.min(top, depth);
    bottom = Math.max(bottom, depth);
    radii += members.radius[slot] as number;
  }
  return 1 + (((bottom - top) * slots.length) / (2 * radii * Math.sqrt(gx * gx + gy * gy)) || 0);
}

/** Sorts the balls and the contacts of a tick into islands, by union–find. */
export class Partition {
  /** By slot: another ball of its island, on the way to the one that stands for all. */
  private parents = new Int32Array(0);
  /** By slot: one more than the number of its island, or 0. */
  private numbers = new Int32Array(0);

  find(slots: readonly number[], members: Members, contacts: Contacts): Island[] {
    this.join(slots, members.wall, contacts);
    const { numbers } = this;
    const islands: Island[] = [];
    for (const slot of slots) {
      const root = this.rootOf(slot);
      numbers[slot] = numbers[root] ||= islands.push(new Island());
      const island = islands[(numbers[slot] as number) - 1] as Island;
      island.slots.push(slot);
      island.isLossless &&= (members.materials[slot] as Material).restitution === 1;
    }
    const { first, isSolved, isEasing, isDriven, restitution, friction } = contacts;
    for (let index = 0; index < contacts.count; index++) {
      if (isSolved[index] === 0) continue;
      const island = islands[(numbers[first[index] as number] as number) - 1] as Island;
      island.contacts.push(index);
      if (isEasing[index] === 0) island.depth = Math.max(island.depth, contacts.overlap(index));
      island.isDriven ||= isDriven[index] === 1;
      // Easing a ball out lifts it, which its speed must not pay for.
      island.isLossless &&=
        restitution[index] === 1 && friction[index] === 0 && !isDriven[index] && !isEasing[index];
    }
    return islands;
  }

  private join(slots: readonly number[], wall: number, contacts: Contacts): void {
    if (this.parents.length < wall) {
      this.parents = new Int32Array(wall);
      this.numbers = new Int32Array(wall);
    }
    const { parents, numbers } = this;
    const { first, second, isSolved } = contacts;
    for (const slot of slots) {
      parents[slot] = slot;
      numbers[slot] = 0;
    }
    for (let index = 0; index < contacts.count; index++) {
      if (isSolved[index] === 0 || second[index] === wall) continue;
      const a = this.rootOf(first[index] as number);
      const b = this.rootOf(second[index] as number);
      parents[Math.max(a, b)] = Math.min(a, b);
    }
  }

  private rootOf(slot: number): number {
    const { parents } = this;
    let root = slot;
    while (parents[root] !== root)
      root = parents[root] = parents[parents[root] as number] as number;
    return root;
  }
}
