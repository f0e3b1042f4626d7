import { Mover } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import { ENTRY, type Grid } from './grid.ts';
import { seenFromGrid } from './layout.ts';
import type { Level } from './level.ts';

/** The balls that one ball can touch before either changes cell. It may list the ball itself. */
export class Neighbourhood {
  balls: Int32Array = new Int32Array(64);
  count = 0;
  /** How far the ball may travel along each axis before the list has to be made again. */
  rangeX = Infinity;
  rangeY = Infinity;

  /** The ball as the grid sees it. */
  readonly seen: Mover = new Mover();

  /** Leaves the list empty. */
  skip({ grid, now }: WorldState, ball: Mover): void {
    seenFromGrid(grid.layout, ball, now, this.seen);
    this.count = 0;
    this.rangeX = this.rangeY = Infinity;
  }

  find(state: WorldState, slot: number, ball: Mover): void {
    const { grid } = state;
    this.skip(state, ball);
    const total = grid.entries.length / ENTRY;
    if (this.balls.length <= total) this.balls = new Int32Array(total + 1);
    const { depth } = grid.levelOf(slot);
    for (let rank = 0; rank < grid.levels.length; rank++) {
      const level = grid.levels[rank] as Level;
      if (level.depth < depth) {
        this.addSmaller(level, this.seen);
        continue;
      }
      // Cells nest, so a ball's own cell says which coarser one it is in.
      const shift = Math.min(level.depth - depth, 31);
      const column = grid.columnOf(slot) >> shift;
      const row = grid.rowOf(slot) >> shift;
      const first = Math.max(column - 1, 0);
      const last = Math.min(column + 1, level.lastColumn);
      for (let near = Math.max(row - 1, 0); near <= Math.min(row + 1, level.lastRow); near++) {
        this.addRow(level, near, first, last);
      }
    }
    this.addFollowers(grid);
  }

  // Whether a bucket has a ball is a toss of a coin, on which a branch would stall the processor.
  // So the next two write every entry, and count only those that are balls.

  /** Adds the first ball of each bucket. */
  private addRow(level: Level, row: number, first: number, last: number): void {
    const { heads, bucketsAcross } = level;
    const { balls } = this;
    const rowStart = level.bucket(0, row);
    let { count } = this;
    for (let column = first; column <= last; column++) {
      const head = heads[rowStart + (column & (bucketsAcross - 1))] as number;
      balls[count] = head;
      count += ~head >>> 31;
    }
    this.count = count;
  }

  /** Adds the ball that comes after each listed one in its bucket, until there are no more. */
  private addFollowers({ entries }: Grid): void {
    const { balls } = this;
    let { count } = this;
    for (let i = 0; i < count; i++) {
      const next = entries[ENTRY * (balls[i] as number)] as number;
      balls[count] = next;
      count += ~next >>> 31;
    }
    this.count = count;
  }

  /** A large ball looks only at the fine cells under it, and looks again after a cell's travel. */
  private addSmaller(level: Level, ball: Mover): void {
    const { cell, lastColumn, lastRow } = level;
    const reach = ball.radius + 1.6 * cell;
    const across = (2 * reach) / cell + 2;
    const wraps =
      Math.min(across, lastColumn + 1) > level.bucketsAcross ||
      Math.min(across, lastRow + 1) > level.bucketsDown;
    if (wraps || across * across > 8 * level.population) {
      for (let row = 0; row < level.bucketsDown; row++) {
        this.addRow(level, row, 0, level.bucketsAcross - 1);
      }
      return;
    }
    const { x, y } = ball;
    // Beyond the edge of the grid, the same outermost cells stay under it.
    const range = (at: number, last: number): number =>
      0.7 * cell + Math.max(0, -at - reach, at - reach - (last + 1) * cell);
    this.rangeX = Math.min(this.rangeX, range(x, lastColumn));
    this.rangeY = Math.min(this.rangeY, range(y, lastRow));
    const last = level.cellAt(y + reach, lastRow);
    for (let row = level.cellAt(y - reach, lastRow); row <= last; row++) {
      const above = row === 0 ? 0 : row * cell - y;
      const below = row === lastRow ? 0 : y - (row + 1) * cell;
      const half = Math.sqrt(Math.max(0, reach * reach - Math.max(above, below, 0) ** 2));
      this.addRow(
        level,
        row,
        level.cellAt(x - half, lastColumn),
        level.cellAt(x + half, lastColumn),
      );
    }
  }
}
