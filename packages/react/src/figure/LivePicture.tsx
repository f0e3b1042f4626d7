'use client';

import type { Rect } from '@carom/core';
import { useCallback, useMemo, useRef, useState } from 'react';
import type { PointerEvent, ReactElement, ReactNode } from 'react';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { termAt } from '../drawing/pointing.ts';
import type { Caption } from '../drawing/text.ts';
import { createView, nominalSize } from '../drawing/view.ts';
import { HandleLayer } from '../handles/HandleLayer.tsx';
import type { HandleSpec } from '../picture/handle-spec.ts';
import { LIGHT, type Palette } from '../theme/palette.ts';
import { Probes } from './Probes.tsx';
import { Canvas } from './Canvas.tsx';
import { PictureContext, useHighlight, usePicture, type Picture } from '../picture/context.ts';
import { Fit } from './Fit.tsx';
import { PanZoom } from './PanZoom.tsx';
import { pixelOf } from '../picture/pixel-of.ts';
import type { Framing } from '../drawing/framing.ts';
import { Registry } from '../picture/registry.ts';
import { SvgPicture } from './SvgPicture.tsx';
import { useItems } from '../picture/use-registry.ts';
import { usePrinting, useSurface } from './use-surface.ts';

interface LivePictureProps {
  readonly framing: Framing;
  readonly panZoom: boolean;
  readonly onViewChange: ((view: Rect) => void) | undefined;
  readonly onGesture: (active: boolean) => void;
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

function Printed({ framing }: { readonly framing: Framing }): ReactElement {
  const { glyphs, view } = usePicture();
  return <SvgPicture glyphs={useItems(glyphs).flat()} view={view} options={framing} />;
}

/** The picture in a browser: a canvas, with the handles over it. */
export function LivePicture({ framing, children, ...props }: LivePictureProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const surface = useSurface(frame);
  const medium = usePrinting() ? 'print' : 'canvas';
  const [glyphs] = useState(() => new Registry<readonly Glyph[]>());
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
    const start = framing.rect ?? viewAround(boundsOf(glyphs.items().flat()));
    setPan(rect && { rect, homeKey });
    if (!rect) setFitted(start);
    props.onViewChange?.(rect ?? start);
  };

  const { x, y, width, height } = pan?.rect ?? home;
  const { aspectRatio, yUp } = framing;
  const picture = useMemo((): Picture => {
    const view = createView({ x, y, width, height }, surface ?? nominalSize(aspectRatio), yUp);
    return { medium, view, palette, glyphs, handles };
  }, [x, y, width, height, surface, aspectRatio, yUp, medium, palette, glyphs, handles]);

  const [, setLit] = useHighlight();
  const captions = useRef<readonly Caption[]>([]);
  const onLabels = useCallback((next: readonly Caption[]) => void (captions.current = next), []);
  const pointed = useRef<string | null>(null);
  const point = (term: string | null): void => {
    if (term !== pointed.current) setLit((pointed.current = term));
  };
  const onPointer = (event: PointerEvent): void => {
    if (event.type === 'pointermove' && event.buttons !== 0) return;
    const pixel = pixelOf(event, event.currentTarget, picture.view);
    point(termAt(pixel, glyphs.items().flat(), captions.current, picture.view));
  };

  return (
    <div
      ref={frame}
      className={props.panZoom ? 'carom-layer carom-pannable' : 'carom-layer'}
      onPointerMove={onPointer}
      onPointerDown={onPointer}
      onPointerLeave={(event) => event.pointerType !== 'touch' && point(null)}
    >
      <Probes onRead={onRead} occasion={surface} />
      <PictureContext.Provider value={picture}>
        <Canvas
          options={framing}
          pixelRatio={surface?.pixelRatio ?? 1}
          onLabels={onLabels}
          onError={props.onError}
        >
          {children}
        </Canvas>
        {medium === 'print' && <Printed framing={framing} />}
        {!framing.rect && <Fit fitted={fitted} onFit={setFitted} occasion={children} />}
        <div className="carom-layer carom-overlay">
          <HandleLayer frame={frame} onGesture={props.onGesture} />
          {props.panZoom && <PanZoom frame={frame} home={home} onMove={onMove} />}
        </div>
      </PictureContext.Provider>
    </div>
  );
}
