import type { Visitor } from '../../spatial/box-tree.ts';
import { Corridor } from '../../spatial/corridor.ts';
import type { Stage } from '../state/stage.ts';

/** From a cell's middle, in cells: its own half, a ball's radius, and some to spare. */
const REACH = 1.1;

const UNKNOWN = 0;
const OPEN = 1;
const WALLED = 2;

const corridor = new Corridor();
const lookout: Visitor & { found: typeof OPEN | typeof WALLED } = {
  found: OPEN,
  visit(): void {
    this.found = WALLED;
  },
};

/** Is every wall out of a ball's reach for as long as it stays in its cell? Each cell is searched once. */
export function isOnOpenGround({ grid, tree }: Stage, ball: number): boolean {
  const level = grid.levelOf(ball);
  const column = grid.columnOf(ball);
  const row = grid.rowOf(ball);
  const isEndless =
    column === 0 || row === 0 || column === level.lastColumn || row === level.lastRow;
  if (!level.hasFixedCells || isEndless) return false;

  const bucket = level.bucket(column, row);
  if (level.ground[bucket] === UNKNOWN) {
    corridor.x = grid.layout.x + (column + 0.5) * level.cell;
    corridor.y = grid.layout.y + (row + 0.5) * level.cell;
    corridor.radius = REACH * level.cell;
    lookout.found = OPEN;
    tree.search(corridor, lookout);
    level.ground[bucket] = lookout.found;
  }
  return level.ground[bucket] === OPEN;
}
