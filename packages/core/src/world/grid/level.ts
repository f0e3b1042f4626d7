import { cellsAcross, drifts, type Layout } from './layout.ts';

const BUCKETS_PER_BALL = 32;

/**
 * The cells for balls of one class of size: 2^depth of the finest across. Far-apart cells share a
 * bucket, as on a torus, so the memory follows the number of balls and not the space they are in.
 */
export class Level {
  readonly depth: number;
  readonly cell: number;
  readonly lastColumn: number;
  readonly lastRow: number;
  /** How many balls it was laid out for. */
  readonly population: number;
  /** Both are powers of two. */
  readonly bucketsAcross: number;
  readonly bucketsDown: number;
  /** The first ball of each bucket, or −1. */
  readonly heads: Int32Array;
  /** The grid does not drift. */
  readonly isStill: boolean;
  /** Each bucket is one place as well: no two cells share it. */
  readonly hasFixedCells: boolean;
  /** What has been learnt of the walls near each such place. */
  readonly ground: Uint8Array;
  /** The walls near those cells that a tick has asked about, row by row. */
  readonly nearWalls: Map<number, readonly number[]> = new Map();

  constructor(layout: Layout, depth: number, population: number) {
    this.depth = depth;
    this.population = population;
    this.cell = layout.cell * 2 ** depth;
    this.lastColumn = (cellsAcross(layout.width, layout.cell) - 1) >> Math.min(depth, 31);
    this.lastRow = (cellsAcross(layout.height, layout.cell) - 1) >> Math.min(depth, 31);
    let across = 1 << (32 - Math.clz32(this.lastColumn));
    let down = 1 << (32 - Math.clz32(this.lastRow));
    while (across * down > Math.max(64, BUCKETS_PER_BALL * population)) {
      if (across > down) across >>= 1;
      else down >>= 1;
    }
    this.bucketsAcross = across;
    this.bucketsDown = down;
    this.heads = new Int32Array(across * down).fill(-1);
    this.isStill = !drifts(layout);
    this.hasFixedCells = this.isStill && across > this.lastColumn && down > this.lastRow;
    this.ground = new Uint8Array(across * down);
  }

  forgetWalls(): void {
    this.ground.fill(0);
    this.nearWalls.clear();
  }

  bucket(column: number, row: number): number {
    return (
      (row & (this.bucketsDown - 1)) * this.bucketsAcross + (column & (this.bucketsAcross - 1))
    );
  }

  /** The column or row that holds this distance from the grid's corner. */
  cellAt(offset: number, last: number): number {
    return Math.max(0, Math.min(last, Math.floor(offset / this.cell))) | 0;
  }
}
