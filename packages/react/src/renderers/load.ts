'use client';

import { useSyncExternalStore } from 'react';
import { renderer } from './current.ts';

/**
 * Loads Konva, which a figure otherwise does once its still picture is shown. A figure that is
 * rendered after this has resolved has its canvas and its handles at once.
 */
export function loadCanvas(): Promise<void> {
  return renderer.load();
}

function subscribe(onLoad: () => void): () => void {
  const done = new AbortController();
  // If it fails, the still picture stays, and so do the controls under it.
  const tryToLoad = (): void => void renderer.load().then(onLoad, console.error);
  tryToLoad();
  if (!renderer.isLoaded()) window.addEventListener('online', tryToLoad, done);
  return () => done.abort();
}

/** Whether there is a canvas to draw on. Never on a server, or while its HTML is being hydrated. */
export function useCanvasLoaded(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => renderer.isLoaded(),
    () => false,
  );
}
