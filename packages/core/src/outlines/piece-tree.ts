import { BoxTree } from '../spatial/box-tree.ts';
import { searchBounds } from '../spatial/search-bounds.ts';
import type { Chain } from './chain.ts';

const trees = new WeakMap<Chain, BoxTree>();

/** The boxes of a chain's pieces by `part`, for a ball that falls. Kept apart, `sweep` ships without it. */
export function pieceTree(chain: Chain): BoxTree {
  let tree = trees.get(chain);
  if (!tree) {
    tree = new BoxTree(chain.pieces.map(({ shape }) => searchBounds(shape)));
    trees.set(chain, tree);
  }
  return tree;
}
