import type { Rect, Vec } from '@carom/core';
import type { Glyph } from './glyph.ts';
import { sample, type Path } from './path.ts';
import { strokesOf } from './strokes.ts';
import type { View } from './view.ts';

/** The weight of a faint mark, which a label may lie on. */
export const QUIET_INK: number = 1;
// Past this many marks a picture is a texture, and no place is clear of it.
const MOST_AVOIDED = 200;
// So is a mark of more pieces than this, such as a detailed drawing.
const MOST_PIECES = 3000;
const HANDLE = 60;
// Half the sides of the squares that a handle and a point of a mark take.
const HANDLE_HALF = 7.5;
const INK_HALF = 1.5;
const ROWS = 32;

// A drag makes a map at every move, so all share one store, and only the newest can be read.
/** For each spot: x, y, its weight, and where the spot before it in its cell is. */
const spots: number[] = [];
/** For each cell, where its last spot is. */
const lasts = /* @__PURE__ */ new Int32Array(ROWS * ROWS);

const piecesIn = (paths: readonly Path[]): number =>
  paths.reduce((sum, { pieces }) => sum + pieces.length, 0);

/** The spots that a label would rather not cover, in a grid, so that it looks only at its own cells. */
export class InkMap {
  readonly #cellsPerPixel: number;

  constructor(glyphs: readonly Glyph[], handles: readonly Vec[], view: View) {
    this.#cellsPerPixel = ROWS / Math.max(view.width, view.height);
    lasts.fill(-1);
    let [weight, end] = [HANDLE, 0];
    const add = (x: number, y: number): void => {
      const cell = this.#line(y) * ROWS + this.#line(x);
      spots[end] = x;
      spots[end + 1] = y;
      spots[end + 2] = weight;
      spots[end + 3] = lasts[cell] ?? -1;
      lasts[cell] = end;
      end += 4;
    };
    for (const { x, y } of handles) add(x, y);
    for (const glyph of glyphs.slice(-MOST_AVOIDED)) {
      if (glyph.kind === 'paths' && piecesIn(glyph.paths) > MOST_PIECES) continue;
      const quiet = glyph.kind === 'band' || (glyph.opacity ?? 1) < 0.6;
      weight = quiet ? QUIET_INK : glyph.dash === 'dashed' ? 2.5 : 5;
      for (const { paths } of strokesOf(glyph, view).slice(glyph.kind === 'arrow' ? 0 : -1))
        for (const path of paths) sample(path, view, 5, add);
    }
  }

  /** The row or column of a coordinate. */
  #line(pixels: number): number {
    const line = pixels * this.#cellsPerPixel;
    return line < ROWS ? (line > 0 ? line | 0 : 0) : ROWS - 1;
  }

  /**
   * The summed weight of the spots under a box, but for those no heavier than `ignored`.
   * The count stops once it has passed `enough`.
   */
  under({ x: left, y: top, width, height }: Rect, ignored: number, enough: number): number {
    const right = left + width;
    const bottom = top + height;
    const lastRow = this.#line(bottom + HANDLE_HALF);
    const lastColumn = this.#line(right + HANDLE_HALF);
    let sum = 0;
    for (let row = this.#line(top - HANDLE_HALF); row <= lastRow && sum <= enough; row++) {
      for (let column = this.#line(left - HANDLE_HALF); column <= lastColumn; column++) {
        for (let at = lasts[row * ROWS + column] ?? -1; at >= 0; at = (spots[at + 3] ?? -1) | 0) {
          const x = spots[at] ?? 0;
          const y = spots[at + 1] ?? 0;
          const weight = spots[at + 2] ?? 0;
          const half = weight === HANDLE ? HANDLE_HALF : INK_HALF;
          const isUnder =
            x + half > left && x - half < right && y + half > top && y - half < bottom;
          if (isUnder && weight > ignored) sum += weight;
        }
      }
    }
    return sum;
  }
}
