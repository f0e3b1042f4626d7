'use client';

import type { Rect, Vec } from '@carom/core';
import { useCallback, type ReactElement } from 'react';
import type { Glyph } from '../drawing/glyph.ts';
import { HandleLayer } from '../handles/HandleLayer.tsx';
import { usePicture } from '../picture/context.ts';
import { BASE_LAYER, type FigureLayer } from '../picture/layer.ts';
import type { Registry } from '../picture/registry.ts';
import { Rules } from '../picture/Rules.tsx';
import { renderer } from '../renderers/current.ts';
import { HANDLE_RULES } from '../theme/handle-rules.ts';
import { PanZoom } from './PanZoom.tsx';

interface OverlayProps {
  readonly base: FigureLayer | undefined;
  /** Whether the base layer is all that the figure shows. */
  readonly alone: boolean;
  /** Where the handles are shown, in pixels, for the labels to avoid. */
  readonly knobs: Registry<Vec>;
  /** Any node of the canvas. */
  readonly node: { readonly current: object | null };
  readonly onGesture: (active: boolean) => void;
  readonly panZoom: boolean;
  readonly home: Rect;
  readonly onMove: (rect: Rect | null) => void;
}

const NO_GLYPHS: readonly Glyph[] = [];

/** What the reader works over the canvas: the handles, and the controls that pan and zoom. */
export function Overlay(props: OverlayProps): ReactElement {
  const { base, alone, knobs, node, onGesture, panZoom, home, onMove } = props;
  const { frame, glyphs } = usePicture();
  const own = base?.glyphs ?? NO_GLYPHS;
  const onPlace = useCallback(
    (places: readonly Vec[], isHeld: boolean) => {
      if (own !== glyphs.get(BASE_LAYER)) glyphs.set(BASE_LAYER, own, () => [-1]);
      knobs.set(knobs, places);
      // A drag comes once a frame. Painting its text after the handles have moved would force a
      // recalculation of styles. Children, which change later, repaint the canvas anyway.
      if (node.current) renderer.repaint(node.current, isHeld && alone ? 'now' : 'soon');
    },
    [own, alone, glyphs, knobs, node],
  );
  return (
    <div className="carom-layer carom-overlay">
      <Rules css={HANDLE_RULES} />
      <HandleLayer base={base?.handles} {...{ onPlace, onGesture }} />
      {panZoom && <PanZoom frame={frame} home={home} onMove={onMove} />}
    </div>
  );
}
