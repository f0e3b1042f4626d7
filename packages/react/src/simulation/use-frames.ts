'use client';

import { useEffect, useRef } from 'react';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import type { WorldFrame, WorldState } from './types.ts';

/**
 * Calls `update` with an element after each render and each frame, to change it without React.
 * The run stays awake while the element is on screen.
 */
export function useFrames<Target extends Element>(
  { read, subscribe, watch }: WorldState,
  update: (target: Target, frame: WorldFrame) => void,
): { current: Target | null } {
  const target = useRef<Target>(null);
  useBrowserLayoutEffect(() => {
    const refresh = (): void => {
      if (target.current) update(target.current, read());
    };
    refresh();
    return subscribe(refresh);
  });
  useEffect(() => (target.current ? watch(target.current) : undefined), [watch]);
  return target;
}
