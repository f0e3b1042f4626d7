import type { Rect, Vec } from '@carom/core';
import type { Glyph } from '../drawing/glyph.ts';
import { layOutLabels, type Lettering } from '../drawing/labels.ts';
import type { View } from '../drawing/view.ts';
import type { Registry } from '../picture/registry.ts';

/** Gives a picture's labels in their places. They are laid out again only after a change. */
export function letteringOf(
  glyphs: Registry<Glyph>,
  knobs: Registry<Vec>,
  view: View,
  taken: readonly Rect[],
): () => Lettering {
  let last: { version: number; lettering: Lettering } | undefined;
  return () => {
    const version = glyphs.version() + knobs.version();
    if (last?.version !== version) {
      last = { version, lettering: layOutLabels(glyphs.items(), view, knobs.items(), taken) };
    }
    return last.lettering;
  };
}
