'use client';

import { useEffect } from 'react';
import { useLatest } from './use-latest.ts';

// After a stall or a spell in a hidden tab, time slows rather than leaps.
const LONGEST_FRAME = 0.1;

/**
 * Calls `onFrame` before each repaint while `running`, with the seconds since the last call,
 * at most 0.1. It does no work while stopped.
 */
export function useAnimationFrame(onFrame: (seconds: number) => void, running: boolean): void {
  const latest = useLatest(onFrame);
  useEffect(() => {
    if (!running) return undefined;
    let last: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      if (last !== undefined) latest.current(Math.min((now - last) / 1000, LONGEST_FRAME));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [latest, running]);
}
