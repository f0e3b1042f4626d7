'use client';

import { useSyncExternalStore } from 'react';

const subscribe = (): (() => void) => () => {};
const isInBrowser = (): boolean => typeof document !== 'undefined';

/** False on a server and while its HTML is being hydrated. */
export function useHydrated(): boolean {
  return useSyncExternalStore(subscribe, isInBrowser, () => false);
}
