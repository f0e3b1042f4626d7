'use client';

import type { Rect } from '@carom/core';
import { useMemo, type ReactElement } from 'react';
import { HandleLayer } from '../handles/HandleLayer.tsx';
import { usePicture } from '../picture/context.ts';
import { Rules } from '../picture/Rules.tsx';
import { HANDLE_RULES } from '../theme/handle-rules.ts';
import { PanZoom } from './PanZoom.tsx';

interface OverlayProps {
  readonly onGesture: (active: boolean) => void;
  readonly panZoom: boolean;
  readonly home: Rect;
  readonly onMove: (rect: Rect | null) => void;
}

/** What the reader works over the canvas: the handles, and the controls that pan and zoom. */
export function Overlay({ onGesture, panZoom, home, onMove }: OverlayProps): ReactElement {
  const { frame } = usePicture();
  // It renders when the handles have been declared anew, and need not before that as well.
  const handles = useMemo(
    () => <HandleLayer frame={frame} onGesture={onGesture} />,
    [frame, onGesture],
  );
  return (
    <div className="carom-layer carom-overlay">
      <Rules css={HANDLE_RULES} />
      {handles}
      {panZoom && <PanZoom frame={frame} home={home} onMove={onMove} />}
    </div>
  );
}
