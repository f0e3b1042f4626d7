'use client';

import { useCallback, useSyncExternalStore } from 'react';

/** Something that a figure downloads after its still picture. */
export interface Deferred<Value> {
  readonly load: () => Promise<void>;
  /** Undefined until it has loaded. */
  readonly get: () => Value | undefined;
}

export function deferred<Value>(download: () => Promise<Value>): Deferred<Value> {
  let value: Value | undefined;
  return {
    async load() {
      value ??= await download();
    },
    get: () => value,
  };
}

export function present<Value>(value: Value): Deferred<Value> {
  return { load: () => Promise.resolve(), get: () => value };
}

/** Loads it if `wanted`, and renders again when it is there. A server's HTML never has it. */
export function useDeferred<Value>(
  { load, get }: Deferred<Value>,
  wanted: boolean = true,
): Value | undefined {
  const subscribe = useCallback(
    (onLoad: () => void) => {
      const done = new AbortController();
      // If it fails, the still picture stays, and so do the controls under it.
      const tryToLoad = (): void => void load().then(onLoad, console.error);
      if (wanted) tryToLoad();
      if (wanted && !get()) window.addEventListener('online', tryToLoad, done);
      return () => done.abort();
    },
    [load, get, wanted],
  );
  return useSyncExternalStore(subscribe, get, () => undefined);
}
