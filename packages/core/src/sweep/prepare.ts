import type { Chain } from '../outlines/chain.ts';
import type { Path } from '../paths/path.ts';
import { copyShape } from '../shapes/kinds.ts';
import { BoxTree, type Visitor } from '../spatial/box-tree.ts';
import { Corridor, PADDING } from '../spatial/corridor.ts';
import { searchBounds } from '../spatial/search-bounds.ts';
import type { AnyObstacles, Ball, Hit, Obstacles, Outline } from '../types.ts';
import type { PreparedObstacles, Rect, Shape } from '../types.ts';
import { firstHit, search } from './first-hit.ts';
import { listOf, type Item } from './items.ts';
import { isPrepared, terrainOf, type Terrain } from './terrain.ts';

const corridor = /* @__PURE__ */ new Corridor();

/** A box round everything that counts as touching some piece. */
function boundsOfChain({ pieces, bounds: { x, y, width, height } }: Chain): Rect {
  const widest = pieces.reduce(
    (most, { shape }) => Math.max(most, shape.kind === 'arc' ? shape.radius : 0),
    0,
  );
  const pad = 2 * PADDING * (Math.abs(x) + Math.abs(y) + width + height + widest);
  return { x: x - pad, y: y - pad, width: width + 2 * pad, height: height + 2 * pad };
}

/** The chain's own copy is shared with other callers, so it is not handed out. */
function copyOutline(given: Outline, chain: Chain): Outline {
  return { ...given, ...(JSON.parse(JSON.stringify(chain.outline)) as Outline) };
}

class Prepared implements PreparedObstacles<Shape | Outline>, Terrain, Visitor {
  readonly kind = 'prepared';
  readonly shapes: readonly (Shape | Outline)[];
  readonly items: readonly Item[];
  private readonly tree: BoxTree;

  constructor(given: readonly (Shape | Outline)[], items: readonly Item[]) {
    this.items = items;
    this.shapes = Object.freeze(
      items.map((item, index) =>
        item.kind === 'chain'
          ? copyOutline(given[index] as Outline, item)
          : copyShape(given[index] as Shape),
      ),
    );
    this.tree = new BoxTree(
      items.map((item) => (item.kind === 'chain' ? boundsOfChain(item) : searchBounds(item))),
    );
  }

  /** The tree only chooses the obstacles. The answer is that of a plain sweep against them. */
  firstHit(path: Path): Hit | null {
    if (this.items.length === 1) return firstHit(path, this.items);
    search.begin(path);
    const { x, y, ux, uy, length, radius } = search.beam;
    corridor.x = x;
    corridor.y = y;
    corridor.vx = ux;
    corridor.vy = uy;
    corridor.until = length;
    corridor.radius = radius;
    this.tree.search(corridor, this);
    return search.finish();
  }

  visit(index: number): void {
    search.test(this.items[index] as Item, index);
    corridor.until = search.beam.length;
  }

  near(ball: Ball): number[] {
    return this.tree.near(ball);
  }
}

/**
 * Copies, checks and sorts fixed obstacles once, so that `sweep`, `trace` and `overlap` look only at
 * those near the ball. The answers are those of the plain list.
 */
export function prepareObstacles(obstacles: Obstacles): PreparedObstacles;
/** With outlines among the obstacles, they are among the set's `shapes` too. */
export function prepareObstacles(obstacles: AnyObstacles): PreparedObstacles<Shape | Outline>;
/** Shapes alone, once more: `ReturnType<typeof prepareObstacles>` reads the last signature. */
export function prepareObstacles(obstacles: Obstacles): PreparedObstacles;
export function prepareObstacles(obstacles: AnyObstacles): PreparedObstacles<Shape | Outline> {
  const { items } = terrainOf(obstacles);
  const given = isPrepared(obstacles) ? obstacles.shapes : obstacles;
  return new Prepared(listOf(given as readonly (Shape | Outline)[]), items);
}
