import { timeToRise } from '../../math/quadratic.ts';
import type { Balls } from '../state/balls.ts';
import { Mover } from '../state/mover.ts';
import { CELL_PER_RADIUS, chooseLayout, ONE_CELL, type Layout } from './layout.ts';
import { Level } from './level.ts';

/** A ball leaves its cell this fraction of a cell late, or one resting on a border would never stop. */
export const OVERSTAY: number = 0.005;
/** Cells are halved while the average ball shares its own with more than this many. */
const CROWDED = 3;

/** A ball's entry: the next ball in its bucket, its column, its row and its level. */
export const ENTRY: number = 4;

/** Which cell each ball is in. Large balls have coarser levels, so they do not coarsen the rest. */
export class Grid {
  layout: Layout = ONE_CELL;
  /** Finest first. */
  levels: Level[] = [];
  entries: Int32Array = new Int32Array(0);
  /** The side by which `timeToLeave` found the ball to leave: +x, −x, +y or −y. */
  side = 0;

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

  /** Seconds until a ball, as the grid sees it, leaves its cell. */
  timeToLeave(ball: Mover, balls: Balls): number {
    const level = this.levelOf(ball.index);
    let soonest = Infinity;
    for (let side = 0; side < 4; side++) {
      const sign = side & 1 ? -1 : 1;
      const speed = sign * (side < 2 ? ball.vx : ball.vy);
      const pull = sign * (side < 2 ? balls.gx - this.layout.gx : balls.gy - this.layout.gy);
      if (speed <= 0 && pull <= 0) continue;
      const cell = side < 2 ? this.columnOf(ball.index) : this.rowOf(ball.index);
      if (cell === (sign < 0 ? 0 : side < 2 ? level.lastColumn : level.lastRow)) continue;
      const offset = side < 2 ? ball.x : ball.y;
      const room = sign * ((cell + 0.5) * level.cell - offset) + (0.5 + OVERSTAY) * level.cell;
      const time = timeToRise(Math.max(room, 0), speed, pull);
      if (time < soonest) {
        soonest = time;
        this.side = side;
      }
    }
    return soonest;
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
