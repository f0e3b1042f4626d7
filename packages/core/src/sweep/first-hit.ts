import type { Chain } from '../outlines/chain.ts';
import { borrowPiece } from '../outlines/piece-collider.ts';
import type { OutlinePiece } from '../outlines/types.ts';
import type { Path } from '../paths/path.ts';
import { borrowCollider } from '../shapes/borrow.ts';
import type { Collider } from '../shapes/collider.ts';
import type { BoxTree, Visitor } from '../spatial/box-tree.ts';
import { Corridor } from '../spatial/corridor.ts';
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
  readonly #corridor = new Corridor();
  #path!: Path;
  #earliest = Infinity;
  #blockers: Blocker[] | null = null;
  /** The outline whose tree is being searched. */
  #chain!: Chain;
  #index = 0;

  begin(path: Path): void {
    this.#path = path;
    this.#earliest = Infinity;
    this.#blockers = null;
  }

  test(item: Item, index: number): void {
    if (item.kind !== 'chain') return this.#testPart(item, index, 0);
    this.#chain = item;
    this.#index = index;
    this.through(item.tree, this);
  }

  visit(part: number): void {
    this.#testPart(this.#chain, this.#index, part);
  }

  /** Visits the boxes of a tree that the ball may reach before it is blocked. */
  through(tree: BoxTree, visitor: Visitor): void {
    const path = this.#path;
    const corridor = this.#corridor;
    path.at = 0;
    path.place();
    corridor.x = path.x;
    corridor.y = path.y;
    corridor.vx = path.ux;
    corridor.vy = path.uy;
    corridor.until = Math.min(path.length, this.#earliest);
    corridor.radius = path.radius + path.drift;
    tree.search(corridor, visitor);
  }

  #testPart(item: Item, index: number, part: number): void {
    const collider = colliderOf(item, part);
    if (!testCollider(this.#path, collider)) return;
    (this.#blockers ??= []).push({ item, index, part });
    if (collider.blocksAt < this.#earliest) {
      this.#corridor.until = this.#earliest = collider.blocksAt;
    }
  }

  /** The first hit, with the probe left there. */
  finish(): Hit | null {
    const path = this.#path;
    const blockers = this.#blockers;
    if (!blockers || path.length === 0) return null;
    const found: Placed[] = [];
    for (const { item, index, part } of blockers.length > 1 ? blockers.sort(inOrder) : blockers) {
      const collider = colliderOf(item, part);
      testCollider(path, collider);
      path.at = this.#earliest;
      path.place();
      const piece = item.kind === 'chain' ? (item.pieces[part] as OutlinePiece) : null;
      for (const contact of contactsOn(path, collider, index) ?? []) {
        if (piece) Object.assign(contact, { part });
        found.push({ contact, piece, tolerance: path.tolerance });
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
