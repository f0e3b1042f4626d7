'use client';

import { memo, useRef, type ReactElement, type ReactNode } from 'react';
import { backdrop, type BackdropOptions } from '../drawing/backdrop.ts';
import type { Lettering } from '../drawing/labels.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { paintCaptions, paintStrokes, type Pen } from '../painters/canvas.ts';
import { usePicture } from '../picture/context.ts';
import { Slot } from '../picture/Slot.tsx';
import { renderer } from '../renderers/current.ts';
import { Boundary } from './Boundary.tsx';

interface LayersProps {
  readonly options: BackdropOptions;
  readonly pixelRatio: number;
  readonly lettering: () => Lettering;
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

const PRINT_PIXEL_RATIO = 4;

const Backdrop = /* @__PURE__ */ memo(function Backdrop(
  props: Omit<BackdropOptions, 'units'> & { readonly unit: string | undefined },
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
const Labels = /* @__PURE__ */ memo(function Labels({
  lettering,
}: Pick<LayersProps, 'lettering'>): ReactElement {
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

/** The canvas: the grid and axes, the figure's children over them, and the labels on top. */
export function Layers({ options, ...props }: LayersProps): ReactElement {
  const { view, medium } = usePicture();
  const pixelRatio = medium === 'print' ? PRINT_PIXEL_RATIO : props.pixelRatio;
  return (
    <div className="carom-layer" aria-hidden>
      <renderer.Canvas view={view} pixelRatio={pixelRatio}>
        <Backdrop grid={options.grid} axes={options.axes} unit={options.units?.length} />
        <Boundary onError={props.onError}>{props.children}</Boundary>
        <Labels lettering={props.lettering} />
      </renderer.Canvas>
    </div>
  );
}
