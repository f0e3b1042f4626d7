'use client';

import { vec, type Rect, type Vec } from '@carom/core';
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from '../controls/Button.tsx';
import { arrowOf, consume } from '../controls/keys.ts';
import { createView } from '../drawing/view.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { useLatest } from '../hooks/use-latest.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { FIGURE_TEXTS } from '../words/figure/index.ts';
import { moved } from './camera.ts';
import { useView } from '../picture/context.ts';
import { listenForPanning } from './pan-gestures.ts';

interface PanZoomProps {
  readonly frame: { readonly current: HTMLElement | null };
  readonly home: Rect;
  /** Null goes home. */
  readonly onMove: (rect: Rect | null) => void;
}

const ZOOM_STEP = 1.5;
const PAN_STEP = 24;
const ZOOM_KEYS: Partial<Record<string, number>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
};

export function PanZoom({ frame, home, onMove }: PanZoomProps): ReactElement {
  const view = useView();
  const { say } = useWordsFrom(FIGURE_TEXTS);
  // Several moves can arrive between two renders, and each builds on the last.
  const reached = useRef(view);
  useBrowserLayoutEffect(() => {
    reached.current = view;
  }, [view]);

  const move = (from: Vec, to: Vec, factor: number): void => {
    const rect = moved(reached.current, home, from, to, factor);
    reached.current = createView(rect, view, view.yUp);
    onMove(rect);
  };
  const camera = useLatest({ size: view, move });
  useEffect(() => {
    const done = new AbortController();
    if (frame.current) listenForPanning(frame.current, camera, done.signal);
    return () => done.abort();
  }, [frame, camera]);

  const middle = { x: view.width / 2, y: view.height / 2 };
  const zoom = (factor: number): void => move(middle, middle, factor);
  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, factor] = [arrowOf(event.key), ZOOM_KEYS[event.key]];
    if (arrow) move(vec.addScaled(middle, arrow, PAN_STEP * (event.shiftKey ? 5 : 1)), middle, 1);
    else if (factor) zoom(factor);
    else if (event.key === '0') onMove(null);
    else return;
    consume(event);
  };

  return (
    <>
      <div
        className="carom-layer carom-pan"
        role="application"
        aria-label={say('view.pan')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- an application takes keys
        tabIndex={0}
        onKeyDownCapture={onKey}
      />
      <div className="carom-zoom">
        <Button label={say('view.zoomIn')} onClick={() => zoom(ZOOM_STEP)}>
          +
        </Button>
        <Button label={say('view.zoomOut')} onClick={() => zoom(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button label={say('view.reset')} onClick={() => onMove(null)}>
          ↺
        </Button>
      </div>
    </>
  );
}
