'use client';

import { flushSync } from 'react-dom';
import { useBrowserLayoutEffect } from './use-browser-layout-effect.ts';
import { useLatest } from './use-latest.ts';

// After a stall or a spell in a hidden tab, time slows rather than leaps.
const LONGEST_FRAME = 0.1;

/**
 * Calls `onFrame` before each repaint while `running`, with the seconds since the last call,
 * at most 0.1. State that it sets is rendered at once, so a call that stops the loop is the last.
 */
export function useAnimationFrame(onFrame: (seconds: number) => void, running: boolean): void {
  const latest = useLatest(onFrame);
  // A passive effect may be cleaned up a frame after the render that stopped the loop.
  useBrowserLayoutEffect(() => {
    if (!running) return undefined;
    let last: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      const since = last;
      last = now;
      if (since === undefined) return;
      flushSync(() => latest.current(Math.min((now - since) / 1000, LONGEST_FRAME)));
    });
    return () => cancelAnimationFrame(request);
  }, [latest, running]);
}
