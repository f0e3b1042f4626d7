import { NO_DRAFTS, type Draft, type Drafts } from './draft.ts';

/** The drafts, with the fragment that the address had for them. */
export interface Kept extends Drafts {
  readonly fragment?: string;
}

// The tab keeps its own work with its undo. The browser keeps the latest, for when the tab is gone.
const KEY = 'carom-activity-draft-1';
const ROOM_FOR_UNDO = 1_000_000;

// Serves a move between modes, even where storage is forbidden or full.
let latest: Kept | null = null;

export function keep(kept: Kept): void {
  latest = kept;
}

function fitting(drafts: readonly Draft[]): Draft[] {
  let room = ROOM_FOR_UNDO;
  return drafts.filter((draft) => room > 0 && (room -= JSON.stringify(draft).length) > 0);
}

/** Writes what was last kept. */
export function store(): void {
  if (!latest) return;
  const { past, present, future, lent, fragment } = latest;
  const undo = { past: fitting([...past].reverse()).reverse(), future: fitting(future) };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...undo, present, lent, fragment }));
    if (present.activity.questions.length > 0)
      localStorage.setItem(KEY, JSON.stringify({ ...NO_DRAFTS, present }));
  } catch {
    // The activity itself is safe in the address.
  }
}

export function load(): Kept {
  try {
    const kept: Kept | null =
      latest ?? JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? 'null');
    return kept && Array.isArray(kept.present.activity.questions) ? kept : NO_DRAFTS;
  } catch {
    return NO_DRAFTS;
  }
}
