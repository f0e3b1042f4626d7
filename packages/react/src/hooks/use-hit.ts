'use client';

import { sweep, type AnyObstacles, type Ball, type Hit, type Vec } from '@carom/core';
import { attempt } from '../attempt.ts';
import { describeSweep } from '../sweep/describe.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';

/** One sweep, as a figure needs it. */
export interface HitState {
  readonly hit: Hit | null;
  /** The result in words. Pass it to `Figure`. */
  readonly status: string;
  /** What is wrong with the numbers. Pass it to `Figure`. */
  readonly error: Error | null;
}

/** Sweeps a ball while rendering. A bad number gives an `error`, where `sweep` would throw at the page. */
export function useHit(ball: Ball, motion: Vec, obstacles: AnyObstacles): HitState {
  const words = useWordsFrom(SWEEP_TEXTS);
  const { value, error } = attempt(() => ({
    hit: sweep(ball, motion, obstacles),
    status: describeSweep(ball, motion, obstacles, words),
  }));
  return { hit: null, status: '', ...value, error };
}
