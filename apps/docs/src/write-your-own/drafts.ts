import type { Stage } from './stages.ts';

const VERSION = 1;

/** Some code, and what its last check found. */
export interface Attempt {
  readonly code: string;
  /** Whether this code passed every case when it was last checked. */
  readonly passed: boolean;
  /** The circle's code, as it was when this later stage passed with it. */
  readonly circle?: string;
}

export interface Draft extends Attempt {
  /** Code that was replaced as a whole, latest last. The reader can bring it back. */
  readonly setAside?: readonly Attempt[];
}

/** One key a stage, so that two tabs at different stages do not overwrite each other. */
export const keyOf = (stage: Stage): string => `carom:write-your-own:${stage}`;

function readAttempt(value: unknown): Attempt | null {
  const { code, passed, circle }: Record<string, unknown> = Object(value);
  if (typeof code !== 'string') return null;
  return { code, passed: passed === true, ...(typeof circle === 'string' && { circle }) };
}

function readDraft(text: string): Draft | null {
  try {
    const fields: Record<string, unknown> = JSON.parse(text);
    const attempt = fields.version === VERSION ? readAttempt(fields) : null;
    if (!attempt || !Array.isArray(fields.setAside)) return attempt;
    return { ...attempt, setAside: fields.setAside.flatMap((each) => readAttempt(each) ?? []) };
  } catch {
    return null;
  }
}

export interface DraftStore {
  load(stage: Stage): Draft | null;
  /** If the browser will not keep it, it lasts until the tab is closed or reloaded. */
  save(stage: Stage, draft: Draft): void;
  /** False while some draft is in this tab alone. */
  isKept(): boolean;
}

/** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
export function createDraftStore(storage: () => Pick<Storage, 'getItem' | 'setItem'>): DraftStore {
  const unsaved = new Map<Stage, Draft>();
  return {
    isKept: () => unsaved.size === 0,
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
      } catch {
        unsaved.set(stage, draft);
      }
    },
  };
}
