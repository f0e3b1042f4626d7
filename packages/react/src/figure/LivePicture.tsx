'use client';

import type { Rect } from '@carom/core';
import { useCallback, useMemo, useRef, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { createView, nominalSize } from '../drawing/view.ts';
import { useDeferred } from '../hooks/deferred.ts';
import { OVERLAY } from '../later.ts';
import type { HandleSpec } from '../picture/handle-spec.ts';
import { LIGHT, type Palette } from '../theme/palette.ts';
import { Probes } from './Probes.tsx';
import { Layers } from './Layers.tsx';
import { letteringOf } from './lettering.ts';
import { PictureContext, useHighlight, usePicture, type Picture } from '../picture/context.ts';
import { Fit } from './Fit.tsx';
import type { PointerProps } from './props.ts';
import type { PointerMemory } from './pointer-listeners.ts';
import type { Framing } from '../drawing/framing.ts';
import { Registry } from '../picture/registry.ts';
import { SvgPicture } from './SvgPicture.tsx';
import { useItems } from '../picture/use-registry.ts';
import { usePrinting, useSurface } from './use-surface.ts';

interface LivePictureProps {
  readonly framing: Framing;
  readonly panZoom: boolean;
  readonly onViewChange: ((view: Rect) => void) | undefined;
  readonly pointer: PointerProps;
  readonly onGesture: (active: boolean) => void;
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

const DRAGGED_BY_TOUCH = { touchAction: 'pinch-zoom' };

function Printed({ framing }: { readonly framing: Framing }): ReactElement {
  const { glyphs, view } = usePicture();
  return <SvgPicture glyphs={useItems(glyphs)} view={view} options={framing} />;
}

/** The picture in a browser: a canvas, with the handles over it. */
export function LivePicture({ framing, children, ...props }: LivePictureProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const surface = useSurface(frame);
  const medium = usePrinting() ? 'print' : 'canvas';
  const [glyphs] = useState(() => new Registry<Glyph>());
  const [handles] = useState(() => new Registry<HandleSpec>());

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
    (): Picture => ({ medium, view, palette, glyphs, handles, frame }),
    [medium, view, palette, glyphs, handles],
  );

  const overlay = useDeferred(OVERLAY);
  const lettering = useMemo(
    () => letteringOf({ glyphs, handles, view }, overlay?.placeHandles),
    [glyphs, handles, view, overlay],
  );
  const { pointer, onGesture } = props;
  const [, setLit] = useHighlight();
  const [memory] = useState((): PointerMemory => ({ term: null, pressed: new Set() }));
  const listeners = overlay?.pointerListeners({
    view,
    glyphs,
    lettering,
    setLit,
    owner: pointer,
    memory,
  });

  return (
    <div
      ref={frame}
      className={props.panZoom ? 'carom-layer carom-pannable' : 'carom-layer'}
      style={pointer.onPointerDown && pointer.onPointerMove ? DRAGGED_BY_TOUCH : undefined}
      {...listeners}
    >
      <Probes onRead={onRead} occasion={surface} />
      <PictureContext.Provider value={picture}>
        <Layers
          options={framing}
          pixelRatio={surface?.pixelRatio ?? 1}
          lettering={lettering}
          onError={props.onError}
        >
          {children}
        </Layers>
        {medium === 'print' && <Printed framing={framing} />}
        {!framing.rect && <Fit fitted={fitted} onFit={setFitted} occasion={children} />}
        {overlay && <overlay.Overlay {...{ onGesture, home, onMove }} panZoom={props.panZoom} />}
      </PictureContext.Provider>
    </div>
  );
}
