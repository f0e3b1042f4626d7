'use client';

import { useCallback } from 'react';
import { useLatest } from './use-latest.ts';

/** A function that never changes, and calls the last render's `callback`. For memoised children. */
export function useStable<Given extends unknown[]>(
  callback: (...given: Given) => void,
): (...given: Given) => void {
  const latest = useLatest(callback);
  return useCallback((...given) => latest.current(...given), [latest]);
}
