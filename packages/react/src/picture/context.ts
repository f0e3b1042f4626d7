'use client';

import { createContext, useContext } from 'react';
import type { Glyph } from '../drawing/glyph.ts';
import type { View } from '../drawing/view.ts';
import type { HandleSpec } from './handle-spec.ts';
import type { paintStrokes } from '../painters/canvas.ts';
import type { Palette } from '../theme/palette.ts';
import type { Registry } from './registry.ts';

/** What a figure's children draw on. */
export interface Picture {
  /** `still` is the SVG that comes before the canvas, and `print` stands in for it on paper. */
  readonly medium: 'canvas' | 'still' | 'print';
  readonly view: View;
  readonly palette: Palette;
  readonly glyphs: Registry<Glyph>;
  readonly handles: Registry<HandleSpec>;
  /** The element that holds the canvas and the handles. A still picture has none. */
  readonly frame: { readonly current: HTMLElement | null };
  /** The canvas's painter, which is loaded after the still picture. */
  readonly paintStrokes?: typeof paintStrokes;
}

/** The term that is lit in a figure, and the way to light another. */
export type Highlight = readonly [term: string | null, setTerm: (term: string | null) => void];

export const PictureContext = createContext<Picture | null>(null);
export const HighlightContext = createContext<Highlight>([null, () => {}]);
/** Whether a handle is being moved. */
export const GestureContext = createContext(false);

/** The place under the picture where a handle's numbers are shown. */
export const NumbersSlotContext = createContext<Picture['frame'] | null>(null);

export function usePicture(): Picture {
  const picture = useContext(PictureContext);
  if (!picture)
    throw new Error('Marks, handles, useView and usePalette work only inside <Figure>.');
  return picture;
}

/** How the scene lies on the screen. For the children of a `Figure`. */
export function useView(): View {
  return usePicture().view;
}

/** The theme's colours and fonts, for your own Konva nodes. For the children of a `Figure`. */
export function usePalette(): Palette {
  return usePicture().palette;
}

/** The term that is pointed at or focused. For the children and the footer of a `Figure`. */
export function useHighlight(): Highlight {
  return useContext(HighlightContext);
}
