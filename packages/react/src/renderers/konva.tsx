'use client';

import type Konva from 'konva';
import { createElement, useRef, type ReactElement } from 'react';
import { deferred } from '../hooks/deferred.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import type { CanvasProps, Renderer, SlotProps } from './renderer.ts';

// react-konva's other components are strings, so that they can be named before it has loaded.
const library = deferred(async () => (await import('react-konva')).Stage);

// A program that imports Konva itself has paid for it, and its refs need a stage at the first render.
if (typeof document !== 'undefined') {
  queueMicrotask(() => {
    // A figure will try again, and report a failure.
    if ('Konva' in globalThis) library.load().catch(() => {});
  });
}

/** Konva's stage, with one layer in the scene's coordinates. */
function Canvas({ view, pixelRatio, children }: CanvasProps): ReactElement | null {
  const stage = useRef<Konva.Stage>(null);
  const [width, height] = [Math.ceil(view.width), Math.ceil(view.height)];
  // A canvas has whole pixels, and CSS squeezes it into a frame that may not.
  const [stretchX, stretchY] = [width / view.width, height / view.height];
  const origin = view.toScreen({ x: 0, y: 0 });
  const transform = {
    x: origin.x * stretchX,
    y: origin.y * stretchY,
    scaleX: view.scale * stretchX,
    scaleY: view.scale * stretchY * (view.yUp ? -1 : 1),
  };

  useBrowserLayoutEffect(() => {
    for (const layer of stage.current?.getLayers() ?? []) {
      if (layer.getCanvas().getPixelRatio() === pixelRatio) continue;
      layer.getCanvas().setPixelRatio(pixelRatio);
      layer.drawScene();
    }
  });

  const Stage = library.get();
  const props = { ref: stage, className: 'carom-layer', width, height };
  // oxlint-disable-next-line react/refs -- the ref is passed on, and not read
  return Stage ? createElement(Stage, props, createElement('Layer', transform, children)) : null;
}

/** A shape that undoes the layer's zoom. */
function Slot({ view, node, paint }: SlotProps<Konva.Node>): ReactElement {
  const painting = paint && {
    ...view.toScene({ x: 0, y: 0 }),
    scaleX: 1 / view.scale,
    scaleY: (view.yUp ? -1 : 1) / view.scale,
    sceneFunc: (context: Konva.Context) => paint(context._context),
  };
  return createElement('Shape', { ref: node, listening: false, visible: !!paint, ...painting });
}

function addressOf({ parent, index }: Konva.Node): number[] {
  return parent ? [...addressOf(parent), index] : [];
}

/** Draws with Konva, so that a user's own react-konva nodes mix with the marks. */
export const renderer: Renderer<Konva.Node> = {
  library,
  Canvas,
  Slot,
  addressOf,
  // At once, it paints the scene alone: `batchDraw` would redo the hit canvas too.
  repaint: (node, when) => void node.getLayer()?.[when === 'now' ? 'drawScene' : 'batchDraw'](),
};
