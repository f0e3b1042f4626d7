'use client';

import { useSyncExternalStore } from 'react';

const subscribe = (): (() => void) => () => {};

/** False on a server and while its HTML is being hydrated. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => typeof document !== 'undefined',
    () => false,
  );
}
