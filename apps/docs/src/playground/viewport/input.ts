import type { View } from '@carom/react';
import { roundSize } from '../scene/rounding.ts';
import type { Editor } from '../state/editor.ts';
import type { Snapping } from './snap.ts';

const PIXELS_TO_A_CELL = 24;

/** What the figure's children and the viewport's listeners tell each other between renders. */
export interface Input {
  view: View | null;
  /** False while a run is playing, when nothing stays where it was pressed. */
  isStill: boolean;
  /** Null for typed numbers, and for a cancelled drag on its way back: neither may snap. */
  by: Snapping['by'] | null;
  /** The name of the handle that last had the focus. */
  handle: string;
}

export type InputRef = { readonly current: Input };

export function snappingOf({ view, by }: Input, { snap, spacing }: Editor): Snapping | null {
  if (!snap || !by || !view) return null;
  const pixel = 1 / view.scale;
  return { spacing: spacing ?? roundSize(PIXELS_TO_A_CELL * pixel), pixel, by };
}
