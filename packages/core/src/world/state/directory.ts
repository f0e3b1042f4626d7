import type { Other } from '../types.ts';

export type Kind = Other['kind'];

/** One of the caller's lists. Indices shift when a thing is removed, and slots never do. */
export class Roster {
  /** The slot of each index. */
  readonly slots: number[];
  private readonly indices: number[] = [];

  constructor(slots: readonly number[] = []) {
    this.slots = [...slots];
    slots.forEach((slot, index) => (this.indices[slot] = index));
  }

  get count(): number {
    return this.slots.length;
  }

  indexOf(slot: number): number {
    return this.indices[slot] as number;
  }

  add(slot: number): number {
    return (this.indices[slot] = this.slots.push(slot) - 1);
  }

  remove(slot: number): void {
    const { slots, indices } = this;
    const first = this.indexOf(slot);
    slots.splice(first, 1);
    for (let index = first; index < slots.length; index++) indices[slots[index] as number] = index;
  }
}

/** Finds the slots of things by their indices and ids. Obstacles and outlines are both walls. */
export class Directory implements Record<Kind, Roster> {
  ball: Roster = new Roster();
  obstacle: Roster = new Roster();
  outline: Roster = new Roster();
  ids: Map<string, { readonly kind: Kind; readonly slot: number }> = new Map();

  /** Notes a change of id. A thing that is new had none, and one that is gone has none. */
  rename(kind: Kind, slot: number, from: string | undefined, to: string | undefined): void {
    if (from !== undefined) this.ids.delete(from);
    if (to !== undefined) this.ids.set(to, { kind, slot });
  }
}
