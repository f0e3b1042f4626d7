import type { Stage } from './stages.ts';

const VERSION = 1;

export interface Draft {
  readonly code: string;
  /** Whether this code passed every case when it was last checked. */
  readonly passed: boolean;
}

/** One key a stage, so that two tabs at different stages do not overwrite each other. */
export const keyOf = (stage: Stage): string => `carom:write-your-own:${stage}`;

function readDraft(text: string): Draft | null {
  try {
    const { version, code, passed }: Record<string, unknown> = JSON.parse(text);
    return version === VERSION && typeof code === 'string'
      ? { code, passed: passed === true }
      : null;
  } catch {
    return null;
  }
}

export interface DraftStore {
  load(stage: Stage): Draft | null;
  /** False if the browser would not keep it. It then lasts until the tab is closed or reloaded. */
  save(stage: Stage, draft: Draft): boolean;
}

/** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
export function createDraftStore(storage: () => Pick<Storage, 'getItem' | 'setItem'>): DraftStore {
  const unsaved = new Map<Stage, Draft>();
  return {
    load(stage) {
      try {
        return unsaved.get(stage) ?? readDraft(storage().getItem(keyOf(stage)) ?? '');
      } catch {
        return null;
      }
    },
    save(stage, draft) {
      try {
        const old = storage().getItem(keyOf(stage));
        // Damaged, or from a later version: put aside, not destroyed.
        if (old && !readDraft(old)) storage().setItem(`${keyOf(stage)}:unread`, old);
        storage().setItem(keyOf(stage), JSON.stringify({ version: VERSION, ...draft }));
        unsaved.delete(stage);
        return true;
      } catch {
        unsaved.set(stage, draft);
        return false;
      }
    },
  };
}
