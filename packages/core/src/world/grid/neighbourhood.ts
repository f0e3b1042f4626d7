import { Mover } from '../state/mover.ts';
import { ENTRY, type Grid } from './grid.ts';
import { seenFromGrid } from './layout.ts';
import type { Level } from './level.ts';

/** The balls that one ball can touch before either changes cell. It may list the ball itself. */
export class Neighbourhood {
  balls: Int32Array = new Int32Array(64);
  count = 0;
  /** How far the ball may travel along each axis before the list has to be made again. */
  leashX = Infinity;
  leashY = Infinity;

  /** The ball as the grid sees it. */
  readonly seen: Mover = new Mover();

  find(grid: Grid, ball: Mover, time: number): void {
    seenFromGrid(grid.layout, ball, time, this.seen);
    const total = grid.entries.length / ENTRY;
    if (this.balls.length < total) this.balls = new Int32Array(total);
    this.count = 0;
    this.leashX = this.leashY = Infinity;
    const { depth } = grid.levelOf(ball.index);
    for (let rank = 0; rank < grid.levels.length; rank++) {
      const level = grid.levels[rank] as Level;
      if (level.depth < depth) {
        this.addSmaller(grid, level, this.seen);
        continue;
      }
      // Cells nest, so a ball's own cell says which coarser one it is in.
      const shift = Math.min(level.depth - depth, 31);
      const column = grid.columnOf(ball.index) >> shift;
      const row = grid.rowOf(ball.index) >> shift;
      const first = Math.max(column - 1, 0);
      const last = Math.min(column + 1, level.lastColumn);
      for (let near = Math.max(row - 1, 0); near <= Math.min(row + 1, level.lastRow); near++) {
        this.addRow(grid, level, near, first, last);
      }
    }
  }

  private addRow(grid: Grid, level: Level, row: number, first: number, last: number): void {
    const { entries } = grid;
    const { heads, bucketsAcross } = level;
    const { balls } = this;
    const rowStart = level.bucket(0, row);
    let { count } = this;
    for (let column = first; column <= last; column++) {
      let other = heads[rowStart + (column & (bucketsAcross - 1))] as number;
      for (; other >= 0; other = entries[ENTRY * other] as number) balls[count++] = other;
    }
    this.count = count;
  }

  /** A large ball looks only at the fine cells under it, and looks again after a cell's travel. */
  private addSmaller(grid: Grid, level: Level, ball: Mover): void {
    const { cell, lastColumn, lastRow } = level;
    const reach = ball.radius + 1.6 * cell;
    const across = (2 * reach) / cell + 2;
    const wraps =
      Math.min(across, lastColumn + 1) > level.bucketsAcross ||
      Math.min(across, lastRow + 1) > level.bucketsDown;
    if (wraps || across * across > 8 * level.members.length) {
      this.balls.set(level.members, this.count);
      this.count += level.members.length;
      return;
    }
    const { x, y } = ball;
    // Beyond the edge of the grid, the same outermost cells stay under it.
    const leash = (at: number, last: number): number =>
      0.7 * cell + Math.max(0, -at - reach, at - reach - (last + 1) * cell);
    this.leashX = Math.min(this.leashX, leash(x, lastColumn));
    this.leashY = Math.min(this.leashY, leash(y, lastRow));
    const last = level.cellAt(y + reach, lastRow);
    for (let row = level.cellAt(y - reach, lastRow); row <= last; row++) {
      const above = row === 0 ? 0 : row * cell - y;
      const below = row === lastRow ? 0 : y - (row + 1) * cell;
      const half = Math.sqrt(Math.max(0, reach * reach - Math.max(above, below, 0) ** 2));
      this.addRow(
        grid,
        level,
        row,
        level.cellAt(x - half, lastColumn),
        level.cellAt(x + half, lastColumn),
      );
    }
  }
}
