'use client';

// What a figure paints of its own: the grid and axes under its children, and the labels over them.
import { memo, useRef, type NamedExoticComponent, type ReactElement } from 'react';
import { backdrop, type BackdropOptions } from '../drawing/backdrop.ts';
import type { Lettering } from '../drawing/labels.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { paintCaptions, paintStrokes, type Pen } from '../painters/canvas.ts';
import { usePicture } from '../picture/context.ts';
import { Slot } from '../picture/Slot.tsx';
import { renderer } from '../renderers/current.ts';

interface BackdropProps extends Omit<BackdropOptions, 'units'> {
  readonly unit: string | undefined;
}

interface LabelsProps {
  readonly lettering: () => Lettering;
}

export const Backdrop: NamedExoticComponent<BackdropProps> = /* @__PURE__ */ memo(function Backdrop(
  props: BackdropProps,
): ReactElement {
  const { view, palette } = usePicture();
  const { strokes, captions } = backdrop({ ...props, units: { length: props.unit } }, view);
  const paint = (pen: Pen): void => {
    paintStrokes(pen, strokes, palette);
    paintCaptions(pen, captions, palette);
  };
  return <Slot paint={strokes.length > 0 ? paint : undefined} />;
});

// The labels are laid out when they are painted, so a move needs no second render for them.
export const Labels: NamedExoticComponent<LabelsProps> = /* @__PURE__ */ memo(function Labels({
  lettering,
}: LabelsProps): ReactElement {
  const { palette, glyphs, handles } = usePicture();
  const node = useRef<object>(null);
  useBrowserLayoutEffect(() => {
    const repaint = (): void => {
      if (node.current) renderer.repaint(node.current, 'soon');
    };
    const stops = [glyphs.subscribe(repaint), handles.subscribe(repaint)];
    return () => stops.forEach((stop) => stop());
  }, [glyphs, handles]);
  const paint = (pen: Pen): void => {
    const { captions, leaders } = lettering();
    paintStrokes(pen, leaders, palette);
    paintCaptions(pen, captions, palette);
  };
  return <Slot node={node} paint={paint} />;
});
