'use client';

import type { Scene } from '@carom/core';
import { useReducedMotion, useWorld, type WorldState } from '@carom/react';
import { useEffect, useRef } from 'react';

/** A run to show, up to a moment. */
export interface Showing {
  readonly until: number;
  /** A new number plays it again. At 0 it stands at that moment, as after a reload. */
  readonly take: number;
  /** Whether it then goes back to its start, for another shot. */
  readonly rewinds: boolean;
}

// However long the run, it takes between these many seconds to watch.
const [BRIEFEST, LONGEST] = [1.2, 6];
// So that an impact at that very moment has happened.
const JUST_AFTER = 1 + 1e-9;

/** A world that stands at its start until it is given something to show. */
export function useShowing(scene: Scene, showing: Showing | null): WorldState {
  const { until = 0, take = -1, rewinds = false } = showing ?? {};
  const speed =
    until > 0 ? Math.min(1000, until / Math.min(LONGEST, Math.max(BRIEFEST, until))) : 1;
  const world = useWorld(scene, { speed, trailSeconds: Math.min(30, 2 * until || 2) });
  const isStill = useReducedMotion();
  const latest = useRef(world);
  useEffect(() => {
    latest.current = world;
  });
  useEffect(() => {
    const { seek, setPlaying, subscribe, read } = latest.current;
    const end = until * JUST_AFTER;
    const isPlayed = take > 0 && !isStill;
    seek(isPlayed ? 0 : end);
    if (!isPlayed) return undefined;
    setPlaying(true);
    if (end === 0) return undefined;
    let hasStopped = false;
    return subscribe(() => {
      // A frame early, or the ball would pass the moment and jump back.
      if (hasStopped || read().position + speed / 50 < end) return;
      hasStopped = true;
      queueMicrotask(() => latest.current.seek(rewinds ? 0 : end));
    });
  }, [until, take, rewinds, speed, isStill]);
  return world;
}
