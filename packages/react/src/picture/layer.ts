import type { Glyph } from '../drawing/glyph.ts';
import type { View } from '../drawing/view.ts';
import type { HandleWords } from '../words/handles/index.ts';
import type { HandleSpec } from './handle-spec.ts';

/** Marks and handles as data, which a figure shows without rendering its canvas's React tree. */
export interface FigureLayer {
  readonly glyphs: readonly Glyph[];
  readonly handles?: (view: View, words: HandleWords) => readonly HandleSpec[];
}

/** The key of the base layer's glyphs in the registry. */
export const BASE_LAYER = 'base';
