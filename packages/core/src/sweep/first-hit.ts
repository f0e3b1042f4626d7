import type { Chain } from '../outlines/chain.ts';
import { borrowPiece } from '../outlines/piece-collider.ts';
import type { OutlinePiece } from '../outlines/types.ts';
import type { Path } from '../paths/path.ts';
import { borrowCollider } from '../shapes/borrow.ts';
import type { Collider } from '../shapes/collider.ts';
import type { Visitor } from '../spatial/box-tree.ts';
import { Beam } from '../spatial/capsule-tree.ts';
import type { Hit } from '../types.ts';
import { testCollider } from './blocking.ts';
import { contactsOn, hitOf } from './contacts.ts';
import type { Item } from './items.ts';
import { mergeJoints, type Placed } from './joints.ts';

/** A shape, or a piece of an outline, that blocks somewhere on the path. */
interface Blocker {
  readonly item: Item;
  readonly index: number;
  readonly part: number;
  /** If the ball is blocked before here, this cannot be among the contacts. */
  readonly mattersFrom: number;
}

function colliderOf(item: Item, part: number): Collider {
  if (item.kind !== 'chain') return borrowCollider(item);
  return borrowPiece(item.pieces[part] as OutlinePiece, item.isSolid ? item : null);
}

function inOrder(a: Blocker, b: Blocker): number {
  return a.index - b.index || a.part - b.part;
}

/** Looks for the first hit on a path among the obstacles that it is shown. A miss allocates nothing. */
export class Search implements Visitor {
  /** The ground that the ball covers. Its length is cut short at the earliest block. */
  readonly beam: Beam = new Beam();
  #path!: Path;
  #blockers: Blocker[] | null = null;
  /** The last collider tested, if it blocks. It is still loaded. */
  #blocking: Collider | null = null;
  /** The outline whose tree is being searched. */
  #chain!: Chain;
  #index = 0;

  begin(path: Path): void {
    const { beam } = this;
    path.at = 0;
    path.place();
    beam.x = path.x;
    beam.y = path.y;
    beam.ux = path.ux;
    beam.uy = path.uy;
    beam.length = path.length;
    beam.radius = path.radius + path.drift;
    this.#path = path;
    this.#blockers = null;
  }

  test(item: Item, index: number): void {
    if (item.kind !== 'chain') return this.#testPart(item, index, 0);
    this.#chain = item;
    this.#index = index;
    if (this.#path.isStraight && !item.isSolid) item.runs.search(this.beam, this);
    else item.capsules.search(this.beam, this);
  }

  visit(part: number): void {
    this.#testPart(this.#chain, this.#index, part);
  }

  #testPart(item: Item, index: number, part: number): void {
    const collider = colliderOf(item, part);
    this.#blocking = testCollider(this.#path, collider) ? collider : null;
    if (!this.#blocking) return;
    const path = this.#path;
    const earliest =
      (this.beam.length =
      path.horizon =
        Math.min(this.beam.length, collider.blocksAt));
    const mattersFrom = collider.isBlockingLate ? collider.blocksAt - 2 * path.tolerance : 0;
    const blocker = { item, index, part, mattersFrom };
    const others = this.#blockers;
    // Along a curve, each piece tested before the right one is such a blocker.
    while (others?.length && (others[others.length - 1] as Blocker).mattersFrom > earliest)
      others.pop();
    if (others) others.push(blocker);
    else this.#blockers = [blocker];
  }

  #contactsOf({ item, index, part }: Blocker, tested: Collider | null): Hit['contacts'] | null {
    const path = this.#path;
    const collider = tested ?? colliderOf(item, part);
    if (!tested) testCollider(path, collider);
    path.at = this.beam.length;
    path.place();
    return contactsOn(path, collider, index, item.kind === 'chain' ? part : -1);
  }

  /** The first hit, with the probe left there. */
  finish(): Hit | null {
    const hit = this.#hit();
    this.#path.horizon = Infinity;
    return hit;
  }

  #hit(): Hit | null {
    const path = this.#path;
    const blockers = this.#blockers;
    if (!blockers || path.length === 0) return null;
    const lone = blockers[0] as Blocker;
    if (blockers.length === 1) {
      const contacts = this.#contactsOf(lone, this.#blocking);
      return contacts && hitOf(path, contacts);
    }
    const found: Placed[] = [];
    for (const blocker of blockers.sort(inOrder)) {
      const piece = blocker.item.kind === 'chain' ? blocker.item.pieces[blocker.part] : null;
      for (const contact of this.#contactsOf(blocker, null) ?? []) {
        found.push({ contact, piece: piece ?? null, tolerance: path.tolerance });
      }
    }
    const contacts = mergeJoints(found, { x: path.ux, y: path.uy }).map(({ contact }) => contact);
    return contacts.length > 0 ? hitOf(path, contacts as Hit['contacts']) : null;
  }
}

export const search: Search = /* @__PURE__ */ new Search();

/** The first hit on any path, with the probe left there. */
export function firstHit(path: Path, items: readonly Item[]): Hit | null {
  search.begin(path);
  for (let index = 0; index < items.length; index++) search.test(items[index] as Item, index);
  return search.finish();
}
