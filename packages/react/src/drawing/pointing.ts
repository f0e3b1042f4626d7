import { vec, type Vec } from '@carom/core';
import type { Glyph } from './glyph.ts';
import { sample } from './path.ts';
import { strokesOf } from './strokes.ts';
import type { Caption } from './text.ts';
import type { View } from './view.ts';

const REACH = 8;

/** The term whose label or mark is under a pixel. */
export function termAt(
  pixel: Vec,
  glyphs: readonly Glyph[],
  captions: readonly Caption[],
  view: View,
): string | null {
  for (const { box, term } of captions) {
    const [x, y] = [pixel.x - box.x, pixel.y - box.y];
    if (term && x >= 0 && y >= 0 && x <= box.width && y <= box.height) return term;
  }
  let found: string | null = null;
  let least = REACH;
  for (const glyph of glyphs) {
    const { term } = glyph;
    if (!term) continue;
    // Points lie on lines, and would never be the nearer without a head start.
    const headStart = glyph.kind === 'point' ? 4 : 0;
    for (const path of strokesOf(glyph, view).flatMap((stroke) => stroke.paths)) {
      sample(path, view, 4, (x, y) => {
        // Of marks that lie along each other, the one drawn later is on top.
        const distance = Math.max(vec.distance({ x, y }, pixel), 3) - headStart;
        if (distance <= least) [found, least] = [term, distance];
      });
    }
  }
  return found;
}
