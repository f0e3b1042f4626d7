import { leastOfFour } from '../../math/least.ts';
import { timeToRise } from '../../math/quadratic.ts';
import type { Balls } from '../state/balls.ts';
import { Mover } from '../state/mover.ts';
import { CELL_PER_RADIUS, chooseLayout, ONE_CELL, type Layout } from './layout.ts';
import { Level } from './level.ts';

/** A ball leaves its cell this fraction of a cell late, or one resting on a border would never stop. */
const OVERSTAY = 0.005;
/** Cells are halved while the average ball shares its own with more than this many. */
const CROWDED = 3;

/** A ball's entry: the next ball in its bucket, its column, its row and its level. */
export const ENTRY: number = 4;

/** Seconds until a ball has used up its room. Without a pull it takes no branch on the speed's sign. */
function waitFor(room: number, speed: number, pull: number): number {
  if (pull === 0) return (2 * Math.max(room, Number.MIN_VALUE)) / (speed + Math.abs(speed));
  return speed <= 0 && pull < 0 ? Infinity : timeToRise(Math.max(room, 0), speed, pull);
}

/** Which cell each ball is in. Large balls have coarser levels, so they do not coarsen the rest. */
export class Grid {
  layout: Layout = ONE_CELL;
  /** Finest first. */
  levels: Level[] = [];
  entries: Int32Array = new Int32Array(0);
  /** What `findExit` found: the side, which is +x, −x, +y or −y, and the seconds until then. */
  side = 0;
  wait = 0;
  private readonly waits = new Float64Array(4);

  /** Lays the cells out afresh for the balls as they are. */
  fit(balls: Balls, time: number): void {
    this.layout = chooseLayout(balls, time);
    for (let tries = 0; tries < 40; tries++) {
      const crowding = this.fill(balls, time);
      const { cell, finest } = this.layout;
      if (crowding <= CROWDED || cell <= finest) return;
      this.layout = { ...this.layout, cell: Math.max(finest, cell / Math.sqrt(crowding)) };
    }
    this.fill(balls, time);
  }

  /** Returns how many others the average ball has in its bucket. */
  private fill(balls: Balls, time: number): number {
    const { layout } = this;
    const byDepth = new Map<number, number[]>();
    for (let index = 0; index < balls.count; index++) {
      let depth = 0;
      while (layout.cell * 2 ** depth < CELL_PER_RADIUS * balls.radius(index)) depth++;
      const members = byDepth.get(depth) ?? [];
      byDepth.set(depth, members);
      members.push(index);
    }
    this.levels = [...byDepth]
      .sort(([a], [b]) => a - b)
      .map(([depth, members]) => new Level(layout, depth, members));
    this.entries = new Int32Array(ENTRY * balls.count);

    const ball = new Mover();
    let pairs = 0;
    this.levels.forEach((level, rank) => {
      const counts = new Int32Array(level.heads.length);
      for (const index of level.members) {
        balls.read(index, time, ball);
        const column = level.cellAt(ball.x - layout.x, level.lastColumn);
        const row = level.cellAt(ball.y - layout.y, level.lastRow);
        this.entries[ENTRY * index + 3] = rank;
        this.link(index, column, row);
        const bucket = level.bucket(column, row);
        const others = counts[bucket] as number;
        pairs += others;
        counts[bucket] = others + 1;
      }
    });
    return (2 * pairs) / balls.count || 0;
  }

  levelOf(ball: number): Level {
    return this.levels[this.entries[ENTRY * ball + 3] as number] as Level;
  }

  columnOf(ball: number): number {
    return this.entries[ENTRY * ball + 1] as number;
  }

  rowOf(ball: number): number {
    return this.entries[ENTRY * ball + 2] as number;
  }

  private link(ball: number, column: number, row: number): void {
    const level = this.levelOf(ball);
    const bucket = level.bucket(column, row);
    this.entries[ENTRY * ball] = level.heads[bucket] as number;
    this.entries[ENTRY * ball + 1] = column;
    this.entries[ENTRY * ball + 2] = row;
    level.heads[bucket] = ball;
  }

  /** Moves a ball to the cell beyond this side of its own. */
  cross(ball: number, side: number): void {
    const { entries } = this;
    const level = this.levelOf(ball);
    const column = this.columnOf(ball);
    const row = this.rowOf(ball);
    const bucket = level.bucket(column, row);
    const next = entries[ENTRY * ball] as number;
    let before = level.heads[bucket] as number;
    if (before === ball) {
      level.heads[bucket] = next;
    } else {
      while (entries[ENTRY * before] !== ball) before = entries[ENTRY * before] as number;
      entries[ENTRY * before] = next;
    }
    const step = side & 1 ? -1 : 1;
    this.link(ball, side < 2 ? column + step : column, side < 2 ? row : row + step);
  }

  /** Finds where and when a ball, as the grid sees it, leaves its cell. */
  findExit(ball: Mover, balls: Balls): void {
    const { cell, lastColumn, lastRow } = this.levelOf(ball.index);
    const { layout } = this;
    const column = this.columnOf(ball.index);
    const row = this.rowOf(ball.index);
    const x = ball.x - (column + 0.5) * cell;
    const y = ball.y - (row + 0.5) * cell;
    const half = (0.5 + OVERSTAY) * cell;
    const gx = balls.gx - layout.gx;
    const gy = balls.gy - layout.gy;
    const { waits } = this;
    waits[0] = waitFor(half - x, ball.vx, gx);
    waits[1] = waitFor(half + x, -ball.vx, -gx);
    waits[2] = waitFor(half - y, ball.vy, gy);
    waits[3] = waitFor(half + y, -ball.vy, -gy);
    // The outermost cells have no far side.
    if (column === lastColumn) waits[0] = Infinity;
    if (column === 0) waits[1] = Infinity;
    if (row === lastRow) waits[2] = Infinity;
    if (row === 0) waits[3] = Infinity;
    this.side = leastOfFour(waits, 0);
    this.wait = waits[this.side] as number;
  }

  clone(): Grid {
    const copy = new Grid();
    copy.layout = this.layout;
    copy.entries = this.entries.slice();
    copy.levels = this.levels.map((level) => {
      const twin = new Level(this.layout, level.depth, level.members);
      twin.heads.set(level.heads);
      return twin;
    });
    return copy;
  }
}
