import { leastOfFour } from '../../math/least.ts';
import { timeToRise } from '../../math/quadratic.ts';
import { Mover } from '../state/leg.ts';
import {
  CELL_PER_RADIUS,
  chooseLayout,
  FEW_BALLS,
  isPiled,
  ONE_CELL,
  seenFromGrid,
  type Crowd,
  type Layout,
} from './layout.ts';
import { Level } from './level.ts';

/** A ball leaves its cell this fraction of a cell late, or one resting on a border would never stop. */
const OVERSTAY = 0.005;
/** Cells are halved while the average ball shares its own with more than this many. */
const CROWDED = 3;

/** A ball's entry: the next ball in its bucket, its column, its row and its level. */
export const ENTRY: number = 4;
/** The level of a slot that is not in the grid. */
const ABSENT = -1;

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
  /** How many balls there were when it was fitted. */
  fittedFor = 0;

  /** What `findExit` found: the side, which is +x, −x, +y or −y, and the seconds until then. */
  side = 0;
  wait = 0;
  private readonly waits = new Float64Array(4);
  private readonly seen = new Mover();

  /** Lays the cells out afresh for the balls as they are. */
  fit(crowd: Crowd): void {
    this.layout = chooseLayout(crowd);
    if (isPiled(crowd)) this.layout = { ...this.layout, cell: this.layout.finest };
    for (let tries = 0; tries < 40; tries++) {
      const crowding = this.fill(crowd);
      const { cell, finest } = this.layout;
      if (crowding <= CROWDED || cell <= finest) return;
      this.layout = { ...this.layout, cell: Math.max(finest, cell / Math.sqrt(crowding)) };
    }
    this.fill(crowd);
  }

  /** Returns how many others the average ball has in its bucket. */
  private fill(crowd: Crowd): number {
    const { slots } = crowd.directory.ball;
    const populations = new Map<number, number>();
    for (const slot of slots) {
      const depth = this.depthFor(crowd.balls.radius(slot));
      populations.set(depth, (populations.get(depth) ?? 0) + 1);
    }
    this.levels = [...populations]
      .sort(([a], [b]) => a - b)
      .map(([depth, population]) => new Level(this.layout, depth, population));
    this.entries = new Int32Array(ENTRY * crowd.balls.modes.length).fill(ABSENT);
    this.fittedFor = slots.length;

    const counts = this.levels.map((level) => new Int32Array(level.heads.length));
    let pairs = 0;
    for (const slot of slots) {
      this.insert(crowd, slot);
      const inBuckets = counts[this.entries[ENTRY * slot + 3] as number] as Int32Array;
      const bucket = this.levelOf(slot).bucket(this.columnOf(slot), this.rowOf(slot));
      const others = inBuckets[bucket] as number;
      pairs += others;
      inBuckets[bucket] = others + 1;
    }
    return (2 * pairs) / slots.length || 0;
  }

  private depthFor(radius: number): number {
    let depth = 0;
    while (this.layout.cell * 2 ** depth < CELL_PER_RADIUS * radius) depth++;
    return depth;
  }

  /** Puts a ball in its cell. False if the grid has no place for it, and has to be fitted again. */
  insert({ balls, directory, now }: Crowd, ball: number): boolean {
    const depth = this.depthFor(balls.radius(ball));
    const rank = this.levels.findIndex((level) => level.depth === depth);
    const isOutgrown = directory.ball.count > Math.max(FEW_BALLS, 2 * this.fittedFor);
    if (rank < 0 || isOutgrown || ENTRY * ball >= this.entries.length) return false;
    const { seen } = this;
    balls.readPathAt(ball, now, seen);
    seenFromGrid(this.layout, seen, now, seen);
    this.entries[ENTRY * ball + 3] = rank;
    const level = this.levelOf(ball);
    this.link(ball, level.cellAt(seen.x, level.lastColumn), level.cellAt(seen.y, level.lastRow));
    return true;
  }

  /** Takes a ball out, if it is in. */
  remove(ball: number): void {
    if ((this.entries[ENTRY * ball + 3] ?? ABSENT) === ABSENT) return;
    this.unlink(ball);
    this.entries[ENTRY * ball + 3] = ABSENT;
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

  private unlink(ball: number): void {
    const { entries } = this;
    const level = this.levelOf(ball);
    const bucket = level.bucket(this.columnOf(ball), this.rowOf(ball));
    const next = entries[ENTRY * ball] as number;
    let before = level.heads[bucket] as number;
    if (before === ball) {
      level.heads[bucket] = next;
    } else {
      while (entries[ENTRY * before] !== ball) before = entries[ENTRY * before] as number;
      entries[ENTRY * before] = next;
    }
  }

  /** Moves a ball to the cell beyond this side of its own. */
  cross(ball: number, side: number): void {
    const column = this.columnOf(ball);
    const row = this.rowOf(ball);
    this.unlink(ball);
    const step = side & 1 ? -1 : 1;
    this.link(ball, side < 2 ? column + step : column, side < 2 ? row : row + step);
  }

  /** Is a ball on a straight leg sure to stay in its cell for so long? */
  keeps(slot: number, { x, y, vx, vy }: Mover, seconds: number): boolean {
    const { cell, isStill } = this.levelOf(slot);
    const across = x + vx * seconds - this.layout.x - (this.columnOf(slot) + 0.5) * cell;
    const down = y + vy * seconds - this.layout.y - (this.rowOf(slot) + 0.5) * cell;
    return isStill && Math.max(Math.abs(across), Math.abs(down)) < (0.5 + OVERSTAY) * cell;
  }

  /** Finds where and when a ball, as the grid sees it, leaves its cell. */
  findExit(slot: number, ball: Mover): void {
    const { cell, lastColumn, lastRow } = this.levelOf(slot);
    const column = this.columnOf(slot);
    const row = this.rowOf(slot);
    const x = ball.x - (column + 0.5) * cell;
    const y = ball.y - (row + 0.5) * cell;
    const half = (0.5 + OVERSTAY) * cell;
    const { ax, ay } = ball;
    const { waits } = this;
    waits[0] = waitFor(half - x, ball.vx, ax);
    waits[1] = waitFor(half + x, -ball.vx, -ax);
    waits[2] = waitFor(half - y, ball.vy, ay);
    waits[3] = waitFor(half + y, -ball.vy, -ay);
    // The outermost cells have no far side.
    if (column === lastColumn) waits[0] = Infinity;
    if (column === 0) waits[1] = Infinity;
    if (row === lastRow) waits[2] = Infinity;
    if (row === 0) waits[3] = Infinity;
    this.side = leastOfFour(waits, 0);
    this.wait = waits[this.side] as number;
  }
}
