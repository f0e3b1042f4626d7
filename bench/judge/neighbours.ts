import type { Vec } from '@carom/core';

// Cells that share a key cost only a few more comparisons.
const keyOf = (column: number, row: number): number => column * 4096 + row;

/** A plain hash grid of points, apart from the one in the core. */
export class Neighbours {
  readonly #cells = new Map<number, Vec[]>();
  readonly #reach: number;

  constructor(reach: number) {
    this.#reach = reach;
  }

  add(point: Vec): void {
    const key = keyOf(Math.floor(point.x / this.#reach), Math.floor(point.y / this.#reach));
    this.#cells.set(key, [...(this.#cells.get(key) ?? []), point]);
  }

  /** The distance to the nearest point added, or the reach if that is less. */
  nearest({ x, y }: Vec): number {
    const [column, row] = [Math.floor(x / this.#reach), Math.floor(y / this.#reach)];
    let least = this.#reach;
    for (let across = column - 1; across <= column + 1; across++) {
      for (let down = row - 1; down <= row + 1; down++) {
        for (const other of this.#cells.get(keyOf(across, down)) ?? []) {
          least = Math.min(least, Math.hypot(other.x - x, other.y - y));
        }
      }
    }
    return least;
  }
}
