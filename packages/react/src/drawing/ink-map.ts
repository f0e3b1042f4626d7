import type { Rect, Vec } from '@carom/core';
import type { Glyph } from './glyph.ts';
import { samples } from './path.ts';
import { strokesOf } from './strokes.ts';
import type { View } from './view.ts';

/** A small square that a label would rather not cover, and how much that would matter. */
interface Spot extends Vec {
  readonly half: number;
  readonly weight: number;
}

/** The weight of a faint mark, which a label may lie on. */
export const QUIET_INK: number = 1;
// Past this many marks a picture is a texture, and no place is clear of it.
const MOST_AVOIDED = 200;
const HANDLE_HALF = 7.5;
const ROW_HEIGHT = 16;

/** Where a picture has marks and handles. It is kept in rows, so a label looks only at its own. */
export class InkMap {
  readonly #rows: Spot[][];

  constructor(glyphs: readonly Glyph[], handles: readonly Vec[], view: View) {
    this.#rows = Array.from({ length: Math.ceil(view.height / ROW_HEIGHT) + 1 }, () => []);
    for (const at of handles) this.#add(at, HANDLE_HALF, 60);
    for (const glyph of glyphs.slice(-MOST_AVOIDED)) {
      const quiet = glyph.kind === 'band' || (glyph.opacity ?? 1) < 0.6;
      const weight = quiet ? QUIET_INK : glyph.dash === 'dashed' ? 2.5 : 5;
      for (const { paths } of strokesOf(glyph, view).slice(glyph.kind === 'arrow' ? 0 : -1)) {
        for (const path of paths)
          for (const at of samples(path, view, 5)) this.#add(at, 1.5, weight);
      }
    }
  }

  #add({ x, y }: Vec, half: number, weight: number): void {
    this.#rows[Math.floor(Math.max(y, 0) / ROW_HEIGHT)]?.push({ x, y, half, weight });
  }

  /**
   * The summed weight of the spots under a box, but for those no heavier than `ignored`.
   * The count stops once it has passed `enough`.
   */
  under({ x: left, y: top, width, height }: Rect, ignored: number, enough: number): number {
    let sum = 0;
    const first = Math.floor((top - HANDLE_HALF) / ROW_HEIGHT);
    for (let row = first; sum <= enough && row * ROW_HEIGHT < top + height + HANDLE_HALF; row++) {
      for (const { x, y, half, weight } of this.#rows[row] ?? []) {
        const isUnder =
          x + half > left && x - half < left + width && y + half > top && y - half < top + height;
        if (isUnder && weight > ignored) sum += weight;
      }
    }
    return sum;
  }
}
