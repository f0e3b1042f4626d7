'use client';

import type Konva from 'konva';
import { useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { Layer, Stage } from 'react-konva';
import { backdrop, type BackdropOptions } from '../drawing/backdrop.ts';
import { layOutLabels } from '../drawing/labels.ts';
import type { Caption } from '../drawing/text.ts';
import { placeHandles } from '../handles/place.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { Boundary } from './Boundary.tsx';
import { usePicture } from '../picture/context.ts';
import { PixelShape } from '../picture/PixelShape.tsx';
import { useItems } from '../picture/use-registry.ts';

interface CanvasProps {
  readonly options: BackdropOptions;
  readonly pixelRatio: number;
  readonly onLabels: (captions: readonly Caption[]) => void;
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

const PRINT_PIXEL_RATIO = 4;

function Labels({ onLabels }: Pick<CanvasProps, 'onLabels'>): ReactElement {
  const { view, ...picture } = usePicture();
  const glyphs = useItems(picture.glyphs);
  const handles = useItems(picture.handles);
  const { captions, leaders } = useMemo(() => {
    const taken = placeHandles(handles, view).map(({ shown }) => shown);
    return layOutLabels(glyphs.flat(), view, taken);
  }, [glyphs, handles, view]);
  useBrowserLayoutEffect(() => onLabels(captions), [onLabels, captions]);
  return <PixelShape strokes={leaders} captions={captions} />;
}

/** Konva's stage, with one layer in the scene's coordinates. */
export function Canvas(props: CanvasProps): ReactElement {
  const { view, medium } = usePicture();
  const stage = useRef<Konva.Stage>(null);
  const pixelRatio = medium === 'print' ? PRINT_PIXEL_RATIO : props.pixelRatio;
  const [width, height] = [Math.ceil(view.width), Math.ceil(view.height)];
  // A canvas has whole pixels, and CSS squeezes it into a frame that may not.
  const [stretchX, stretchY] = [width / view.width, height / view.height];
  const origin = view.toScreen({ x: 0, y: 0 });

  useBrowserLayoutEffect(() => {
    for (const layer of stage.current?.getLayers() ?? []) {
      if (layer.getCanvas().getPixelRatio() === pixelRatio) continue;
      layer.getCanvas().setPixelRatio(pixelRatio);
      layer.drawScene();
    }
  });

  return (
    <div className="carom-layer" aria-hidden>
      <Stage ref={stage} className="carom-layer" width={width} height={height}>
        <Layer
          x={origin.x * stretchX}
          y={origin.y * stretchY}
          scaleX={view.scale * stretchX}
          scaleY={view.scale * stretchY * (view.yUp ? -1 : 1)}
        >
          <PixelShape {...backdrop(props.options, view)} />
          <Boundary onError={props.onError}>{props.children}</Boundary>
          <Labels onLabels={props.onLabels} />
        </Layer>
      </Stage>
    </div>
  );
}
