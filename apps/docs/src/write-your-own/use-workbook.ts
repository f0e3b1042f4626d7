import { useSyncExternalStore } from 'react';
import { useWords } from '../parts/language.ts';
import { createDraftStore, type DraftStore } from './drafts.ts';
import { STAGES } from './stages.ts';
import { WORDS } from './words.ts';
import { Workbook } from './workbook.ts';

const stored = createDraftStore(() => localStorage);
/** For the built page, and for the render that must match it. */
const NOTHING_STORED: DraftStore = { load: () => null, save: () => undefined, isKept: () => true };

const listeners = new Set<() => void>();
const store: DraftStore = {
  ...stored,
  save(stage, draft) {
    stored.save(stage, draft);
    for (const listener of listeners) listener();
  },
};

// A page that was frozen, or kept for the Back button, may have missed a `storage` event.
const EVENTS = ['storage', 'focus', 'pageshow'];

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  for (const name of EVENTS) addEventListener(name, listener);
  return () => {
    listeners.delete(listener);
    for (const name of EVENTS) removeEventListener(name, listener);
  };
}

const snapshot = (): string =>
  JSON.stringify([store.isKept(), STAGES.map((stage) => store.load(stage))]);

export interface OpenWorkbook {
  readonly book: Workbook;
  /** False until the stored drafts have been read, which the built page cannot do. */
  readonly isReady: boolean;
  readonly isKept: boolean;
}

/** The reader's drafts. It renders again when they change, in this tab or in another. */
export function useWorkbook(): OpenWorkbook {
  const { starters } = useWords(WORDS);
  const isReady = useSyncExternalStore(subscribe, snapshot, () => '') !== '';
  const source = isReady ? store : NOTHING_STORED;
  const others = Object.values(WORDS).flatMap((words) => words?.starters ?? []);
  return { book: new Workbook(source, [starters, ...others]), isReady, isKept: source.isKept() };
}
