import { OrbitPath } from '../paths/orbit.ts';
import type { Path } from '../paths/path.ts';
import { copyShape } from '../shapes/kinds.ts';
import { borrowCollider } from '../shapes/borrow.ts';
import { BoxTree, type Visitor } from '../spatial/box-tree.ts';
import { Corridor } from '../spatial/corridor.ts';
import { searchBounds } from '../spatial/search-bounds.ts';
import type { Ball, Contact, Hit, Obstacles, PreparedObstacles, Shape } from '../types.ts';
import { testCollider } from './blocking.ts';
import { firstHit } from './first-hit.ts';
import type { Terrain } from './obstacles.ts';
import { terrainOf } from './terrain.ts';

const corridor = new Corridor();

/** Keeps the shapes that block a path, and stops looking beyond the earliest. */
class Blockers implements Visitor {
  shapes: readonly Shape[] = [];
  path: Path | null = null;
  found: number[] | null = null;

  visit(index: number): void {
    const collider = borrowCollider(this.shapes[index] as Shape);
    if (!this.path || !testCollider(this.path, collider)) return;
    (this.found ??= []).push(index);
    if (collider.blocksAt < corridor.until) corridor.until = collider.blocksAt;
  }
}

const blockers = new Blockers();

function surround({ center, radius }: Ball): void {
  corridor.x = center.x;
  corridor.y = center.y;
  corridor.vx = corridor.vy = corridor.until = 0;
  corridor.radius = radius;
}

function follow(path: Path): void {
  if (path instanceof OrbitPath) {
    surround({ center: path.orbit.center, radius: path.orbit.radius + path.radius });
    return;
  }
  path.at = 0;
  path.place();
  corridor.x = path.x;
  corridor.y = path.y;
  corridor.vx = path.ux;
  corridor.vy = path.uy;
  corridor.until = path.length;
  corridor.radius = path.radius;
}

function ascending(a: number, b: number): number {
  return a - b;
}

class Prepared implements PreparedObstacles, Terrain {
  readonly kind = 'prepared';
  readonly shapes: readonly Shape[];
  private readonly tree: BoxTree;

  constructor(shapes: readonly Shape[]) {
    this.shapes = Object.freeze(shapes.map(copyShape));
    this.tree = new BoxTree(this.shapes.map(searchBounds));
  }

  /** The tree only chooses the shapes. The answer is that of a plain sweep against them. */
  firstHit(path: Path): Hit | null {
    if (path.length === 0) return null;
    follow(path);
    blockers.shapes = this.shapes;
    blockers.path = path;
    this.tree.search(corridor, blockers);
    const { found } = blockers;
    blockers.found = null;
    return found && this.hitAmong(path, found.sort(ascending));
  }

  private hitAmong(path: Path, indices: readonly number[]): Hit | null {
    const hit = firstHit(
      path,
      indices.map((index) => this.shapes[index] as Shape),
    );
    const renumber = (contact: Contact): Contact => ({
      ...contact,
      index: indices[contact.index] as number,
    });
    return hit && { ...hit, contacts: hit.contacts.map(renumber) as Hit['contacts'] };
  }

  near(ball: Ball): number[] {
    const found: number[] = [];
    surround(ball);
    this.tree.search(corridor, { visit: (index) => void found.push(index) });
    return found.sort(ascending);
  }
}

/**
 * Copies, checks and sorts fixed obstacles once, so that `sweep`, `trace` and `overlap` look only at
 * those near the ball. The answers are those of the plain list.
 */
export function prepareObstacles(obstacles: Obstacles): PreparedObstacles {
  return new Prepared(terrainOf(obstacles).shapes);
}
