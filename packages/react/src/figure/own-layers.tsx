'use client';

// What a figure paints of its own: the grid, axes and base layer under its children, and the labels over them.
import { memo, type NamedExoticComponent, type ReactElement, type Ref } from 'react';
import type { Backdrop as GridAndAxes } from '../drawing/backdrop.ts';
import type { Glyph } from '../drawing/glyph.ts';
import type { Lettering } from '../drawing/labels.ts';
import { litStrokes, type Stroke } from '../drawing/strokes.ts';
import type { View } from '../drawing/view.ts';
import { paintCaptions, paintStrokes, type Pen } from '../painters/canvas.ts';
import { paintKeptStrokes } from '../painters/kept-strokes.ts';
import { useHighlight, usePicture } from '../picture/context.ts';
import { BASE_LAYER } from '../picture/layer.ts';
import type { Registry } from '../picture/registry.ts';
import { Slot } from '../picture/Slot.tsx';

interface BackdropProps {
  readonly behind: GridAndAxes;
}

interface LabelsProps {
  readonly lettering: () => Lettering;
  readonly node: Ref<object>;
}

/** Gives the base layer's strokes: the same list until its glyphs change. */
function baseStrokesOf(registry: Registry<Glyph>, view: View, lit: string | null): () => Stroke[] {
  let glyphs: readonly Glyph[] | undefined;
  let strokes: Stroke[] = [];
  return () => {
    const now = registry.get(BASE_LAYER);
    if (now !== glyphs) [glyphs, strokes] = [now, litStrokes(now ?? [], view, lit)];
    return strokes;
  };
}

export const Backdrop: NamedExoticComponent<BackdropProps> = /* @__PURE__ */ memo(
  function Backdrop({ behind }: BackdropProps): ReactElement {
    const { view, palette, glyphs } = usePicture();
    const [lit] = useHighlight();
    const { strokes, captions } = behind;
    const baseStrokes = baseStrokesOf(glyphs, view, lit);
    const paint = (pen: Pen): void => {
      paintStrokes(pen, strokes, palette);
      paintCaptions(pen, captions, palette);
      paintKeptStrokes(pen, baseStrokes(), palette);
    };
    return <Slot paint={paint} />;
  },
);

// The labels are laid out when they are painted, so a move needs no second render for them.
export const Labels: NamedExoticComponent<LabelsProps> = /* @__PURE__ */ memo(function Labels({
  lettering,
  node,
}: LabelsProps): ReactElement {
  const { palette } = usePicture();
  const paint = (pen: Pen): void => {
    const { captions, leaders } = lettering();
    paintStrokes(pen, leaders, palette);
    paintCaptions(pen, captions, palette);
  };
  return <Slot node={node} paint={paint} />;
});
