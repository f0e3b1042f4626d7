'use client';

import { useSyncExternalStore } from 'react';
import { ProgressStore } from './progress-store.ts';

/** What this browser remembers of the reader's exercises. */
export interface Progress {
  /** Their ids. Empty on a server. */
  readonly solved: readonly string[];
  readonly add: (id: string) => void;
  readonly forget: (ids: readonly string[]) => void;
}

const store = /* @__PURE__ */ new ProgressStore(() => window.localStorage);
const NONE: readonly string[] = [];

function subscribe(listener: () => void): () => void {
  // Adding the same listener again does nothing, and the store lives as long as the page.
  window.addEventListener('storage', store.refresh);
  return store.subscribe(listener);
}

/** The reader's progress, kept in step with every exercise in every tab. */
export function useProgress(): Progress {
  const solved = useSyncExternalStore(subscribe, store.solved, () => NONE);
  return { solved, add: store.add, forget: store.forget };
}
