import { BoxTree, type Visitor } from '../../spatial/box-tree.ts';
import type { Corridor } from '../../spatial/corridor.ts';
import type { Rect } from '../../types.ts';
import type { Wall } from './wall.ts';

/** Scanning so few loose walls costs less than building a tree would. */
const FEW_LOOSE = 24;

/**
 * The walls, each in a slot that it keeps for life. Most are filed in a tree, which is never
 * changed. One that has been edited since, or that no box can hold, is loose, and is looked at in
 * every search. So moving a paddle costs nothing for the pegs around it.
 */
export class Walls implements Visitor {
  slots: (Wall | null)[] = [];
  freeSlots: number[] = [];
  /** By slot, the box under which the tree has it. That of a loose or empty slot is out of date. */
  filed: readonly (Rect | null)[] = [];
  loose: number[] = [];
  /** How many slots were emptied since the tree was built. */
  emptied = 0;
  /** The largest `magnitude` of any of them. */
  magnitude = 0;

  /** The slots of those that have a course. */
  moved: Set<number> = new Set();

  private tree = new BoxTree([]);
  /** The slot of each of the tree's boxes. */
  private leaves: readonly number[] = [];
  private isLoose: boolean[] = [];
  private visitor: Visitor = this;
  private readonly box = new Float64Array(4);

  at(slot: number): Wall {
    return this.slots[slot] as Wall;
  }

  /** Some walls move, but none that could stir a ball or take one away. */
  get onlySensorsMove(): boolean {
    const moving = [...this.moved].map((slot) => this.at(slot).given);
    return moving.length > 0 && moving.every(({ sensor }) => sensor === true);
  }

  /** The tree holds every wall, and no more. */
  get areAllFiled(): boolean {
    return this.loose.length === 0 && this.emptied === 0;
  }

  add(wall: Wall): number {
    const slot = this.freeSlots.pop() ?? this.slots.length;
    this.replace(slot, wall);
    return slot;
  }

  replace(slot: number, wall: Wall): void {
    const old = this.slots[slot];
    this.slots[slot] = wall;
    this.magnitude = Math.max(this.magnitude, wall.pieces.magnitude);
    if (wall.course) this.moved.add(slot);
    else this.moved.delete(slot);
    const isInPlace = old?.pieces === wall.pieces && old.course === wall.course;
    if (isInPlace || this.isLoose[slot]) return;
    this.isLoose[slot] = true;
    this.loose.push(slot);
  }

  remove(slot: number): void {
    if (this.isLoose[slot]) this.loose.splice(this.loose.indexOf(slot), 1);
    this.isLoose[slot] = false;
    this.slots[slot] = null;
    this.moved.delete(slot);
    this.freeSlots.push(slot);
    this.emptied++;
  }

  /** Builds a new tree if enough has changed to pay for it, and says whether it did. */
  refile(): boolean {
    // A wall that has been sent somewhere will likely be sent on.
    const boxOf = (wall: Wall | null): Rect | null =>
      wall && !wall.course?.goal ? wall.bounds : null;
    const { slots } = this;
    const waiting = this.loose.filter((slot) => boxOf(this.at(slot))).length;
    const isWorthIt =
      waiting > Math.min(this.leaves.length, Math.max(FEW_LOOSE, Math.sqrt(slots.length))) ||
      this.emptied > FEW_LOOSE + slots.length / 2;
    if (!isWorthIt) return false;
    this.filed = slots.map(boxOf);
    this.loose = this.loose.filter((slot) => !this.filed[slot]);
    this.emptied = 0;
    this.index();
    return true;
  }

  /** Derives the tree from `filed` and `loose`, or takes that of walls that have the same. */
  index(twin?: Walls): void {
    const { filed } = this;
    this.leaves = twin?.leaves ?? [...filed.keys()].filter((slot) => filed[slot]);
    this.tree = twin?.tree ?? new BoxTree(this.leaves.map((slot) => filed[slot] as Rect));
    this.moved = new Set([...this.slots.keys()].filter((slot) => this.slots[slot]?.course));
    this.isLoose = this.slots.map(() => false);
    for (const slot of this.loose) this.isLoose[slot] = true;
  }

  /** Visits the slots of the walls that the corridor may meet. */
  search(corridor: Corridor, visitor: Visitor): void {
    this.searchFiled(corridor, visitor);
    this.searchLoose(corridor, visitor);
  }

  searchFiled(corridor: Corridor, visitor: Visitor): void {
    this.visitor = visitor;
    this.tree.search(corridor, this);
  }

  searchLoose(corridor: Corridor, visitor: Visitor): void {
    const { loose, box } = this;
    if (loose.length > 0) corridor.prepare();
    for (let i = 0; i < loose.length; i++) {
      const { bounds } = this.at(loose[i] as number);
      if (bounds) {
        box[0] = bounds.x;
        box[1] = bounds.y;
        box[2] = bounds.x + bounds.width;
        box[3] = bounds.y + bounds.height;
      }
      if (!bounds || corridor.meets(box, 0)) visitor.visit(loose[i] as number);
    }
  }

  /** For the tree alone. */
  visit(leaf: number): void {
    const slot = this.leaves[leaf] as number;
    if (this.slots[slot] && !this.isLoose[slot]) this.visitor.visit(slot);
  }
}
