'use client';

import type { Rect, Vec } from '@carom/core';
import { useCallback, useMemo, useRef, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { createView, nominalSize } from '../drawing/view.ts';
import { useDeferred } from '../hooks/deferred.ts';
import { LIVE_PARTS } from '../later.ts';
import type { HandleSpec } from '../picture/handle-spec.ts';
import { LIGHT, type Palette } from '../theme/palette.ts';
import { renderer } from '../renderers/current.ts';
import { Boundary } from './Boundary.tsx';
import { PictureContext, useHighlight, type Picture } from '../picture/context.ts';
import type { PointerProps } from './props.ts';
import type { PointerMemory } from './pointer-listeners.ts';
import type { Framing } from '../drawing/framing.ts';
import type { FigureLayer } from '../picture/layer.ts';
import { Registry } from '../picture/registry.ts';
import { useNoFling } from './use-no-fling.ts';
import { usePrinting, useSurface } from './use-surface.ts';

interface LivePictureProps {
  readonly framing: Framing;
  readonly panZoom: boolean;
  readonly onViewChange: ((view: Rect) => void) | undefined;
  readonly pointer: PointerProps;
  readonly base: FigureLayer | undefined;
  readonly onGesture: (active: boolean) => void;
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

const PRINT_PIXEL_RATIO = 4;
const DRAGGED_BY_TOUCH = { touchAction: 'pinch-zoom' };

/** The picture in a browser: a canvas, with the handles over it. */
export function LivePicture(props: LivePictureProps): ReactElement {
  const { framing, base, panZoom, children } = props;
  // State, since the canvas's children run their effects before a ref here would be set.
  const [element, setElement] = useState<HTMLElement | null>(null);
  const frame = useMemo(() => ({ current: element }), [element]);
  const parts = useDeferred(LIVE_PARTS);
  const surface = useSurface(frame);
  useNoFling(element);
  const medium = usePrinting() ? 'print' : 'canvas';
  const [glyphs] = useState(() => new Registry<Glyph>());
  const [handles] = useState(() => new Registry<HandleSpec>());
  const [knobs] = useState(() => new Registry<Vec>());
  const node = useRef<object>(null);

  const [palette, setPalette] = useState(LIGHT);
  const onRead = useCallback((next: Palette) => {
    setPalette((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
  }, []);

  const [fitted, setFitted] = useState<Rect | null>(null);
  const home = framing.rect ?? fitted ?? viewAround(null);
  // A pan lasts until the figure is given another view.
  const homeKey = [home.x, home.y, home.width, home.height].join();
  const [pan, setPan] = useState<{ rect: Rect; homeKey: string } | null>(null);
  if (pan && pan.homeKey !== homeKey) setPan(null);
  const onMove = (rect: Rect | null): void => {
    const start = framing.rect ?? viewAround(boundsOf(glyphs.items()));
    setPan(rect && { rect, homeKey });
    if (!rect) setFitted(start);
    props.onViewChange?.(rect ?? start);
  };

  const { x, y, width, height } = pan?.rect ?? home;
  const { aspectRatio, yUp } = framing;
  const view = useMemo(
    () => createView({ x, y, width, height }, surface ?? nominalSize(aspectRatio), yUp),
    [x, y, width, height, surface, aspectRatio, yUp],
  );
  const picture = useMemo(
    (): Picture => ({
      medium,
      view,
      palette,
      glyphs,
      handles,
      frame,
      paintStrokes: parts?.paintStrokes,
    }),
    [medium, view, palette, glyphs, handles, frame, parts],
  );

  const { grid, axes } = framing;
  const length = framing.units?.length;
  const behind = useMemo(
    () => parts?.backdrop({ grid, axes, units: { length }, panZoom }, view),
    [parts, grid, axes, length, panZoom, view],
  );
  const lettering = useMemo(
    () => behind && parts?.letteringOf(glyphs, knobs, view, behind.taken),
    [parts, glyphs, knobs, view, behind],
  );
  const { pointer, onGesture, onError } = props;
  const [, setLit] = useHighlight();
  const [memory] = useState((): PointerMemory => ({ term: null, pressed: new Set() }));
  const listeners =
    lettering &&
    parts?.pointerListeners({ view, glyphs, lettering, setLit, owner: pointer, memory });
  const pixelRatio = medium === 'print' ? PRINT_PIXEL_RATIO : (surface?.pixelRatio ?? 1);

  // The canvas has a React tree of its own, which a change of the base layer leaves alone.
  const canvas = useMemo(
    () => (
      <div className="carom-layer" aria-hidden>
        <renderer.Canvas view={view} pixelRatio={pixelRatio}>
          {parts && behind && <parts.Backdrop behind={behind} />}
          <Boundary onError={onError}>{children}</Boundary>
          {parts && lettering && <parts.Labels {...{ lettering, node }} />}
        </renderer.Canvas>
      </div>
    ),
    [view, pixelRatio, parts, behind, onError, children, lettering],
  );

  return (
    <div
      ref={setElement}
      className={panZoom ? 'carom-layer carom-pannable' : 'carom-layer'}
      style={pointer.onPointerDown && pointer.onPointerMove ? DRAGGED_BY_TOUCH : undefined}
      {...listeners}
    >
      {parts && <parts.Probes onRead={onRead} occasion={surface} />}
      <PictureContext.Provider value={picture}>
        {canvas}
        {parts && medium === 'print' && <parts.Printed framing={framing} />}
        {parts && (
          <parts.Overlay
            {...{ onGesture, home, onMove, base, knobs, node }}
            alone={!children}
            panZoom={panZoom}
          />
        )}
        {parts && !framing.rect && (
          <parts.Fit fitted={fitted} onFit={setFitted} occasion={base ?? children} />
        )}
      </PictureContext.Provider>
    </div>
  );
}
