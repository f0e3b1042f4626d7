import type { Visitor } from '../../spatial/box-tree.ts';
import { Corridor } from '../../spatial/corridor.ts';
import type { WorldState } from '../state/state.ts';

/** From a cell's middle, in cells: its own half, a ball's radius, and some to spare. */
const REACH = 1.1;

export const UNKNOWN: number = 0;
const OPEN = 1;
const WALLED = 2;

/** Learns which cells have no filed wall near them. Each cell is searched once. */
export class OpenGround implements Visitor {
  private readonly corridor = new Corridor();
  private found: typeof OPEN | typeof WALLED = OPEN;

  /** Is every filed wall out of a ball's reach for as long as it stays in its cell? */
  holds({ grid, walls }: WorldState, ball: number): boolean {
    const level = grid.levelOf(ball);
    const column = grid.columnOf(ball);
    const row = grid.rowOf(ball);
    const isEndless =
      column === 0 || row === 0 || column === level.lastColumn || row === level.lastRow;
    if (!level.hasFixedCells || isEndless) return false;

    const bucket = level.bucket(column, row);
    if (level.ground[bucket] === UNKNOWN) {
      const { corridor } = this;
      corridor.x = grid.layout.x + (column + 0.5) * level.cell;
      corridor.y = grid.layout.y + (row + 0.5) * level.cell;
      corridor.radius = REACH * level.cell;
      this.found = OPEN;
      walls.searchFiled(corridor, this);
      level.ground[bucket] = this.found;
    }
    return level.ground[bucket] === OPEN;
  }

  visit(): void {
    this.found = WALLED;
  }
}
