const KEY = 'carom.progress';
const VERSION = 1;
const NONE: readonly string[] = [];

type Stored = readonly string[] | 'damaged' | 'newer';

function parse(text: string | null): Stored {
  if (text === null) return NONE;
  try {
    const { version, solved }: { version?: unknown; solved?: unknown } = JSON.parse(text);
    if (typeof version === 'number' && version > VERSION) return 'newer';
    if (version !== VERSION || !Array.isArray(solved)) return 'damaged';
    return solved.filter((id: unknown) => typeof id === 'string');
  } catch {
    return 'damaged';
  }
}

/** The ids of the solved exercises. What storage will not take lasts as long as the page. */
export class ProgressStore {
  readonly #storage: () => Pick<Storage, 'getItem' | 'setItem'>;
  readonly #listeners = new Set<() => void>();
  #solved: readonly string[] | null = null;
  #isUnsaved = false;

  /** Takes a function, because a browser that blocks storage throws at the mention of it. */
  constructor(storage: () => Pick<Storage, 'getItem' | 'setItem'>) {
    this.#storage = storage;
  }

  readonly solved = (): readonly string[] => (this.#solved ??= this.#load());

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in what another tab has stored. */
  readonly refresh = (): void => {
    if (!this.#isUnsaved) this.#publish(this.#load());
  };

  readonly add = (id: string): void => this.#change((ids) => [...new Set([...ids, id])]);

  readonly forget = (ids: readonly string[]): void =>
    this.#change((solved) => solved.filter((id) => !ids.includes(id)));

  #load(): readonly string[] {
    try {
      const stored = parse(this.#storage().getItem(KEY));
      return typeof stored === 'string' ? NONE : stored;
    } catch {
      return NONE;
    }
  }

  #save(solved: readonly string[]): boolean {
    try {
      const storage = this.#storage();
      const text = storage.getItem(KEY);
      const stored = parse(text);
      if (stored === 'newer') return false;
      if (stored === 'damaged') storage.setItem(`${KEY}.damaged`, text ?? '');
      storage.setItem(KEY, JSON.stringify({ version: VERSION, solved }));
      return true;
    } catch {
      return false;
    }
  }

  #change(edit: (solved: readonly string[]) => readonly string[]): void {
    const solved = edit(this.#isUnsaved ? this.solved() : this.#load());
    this.#isUnsaved = !this.#save(solved);
    this.#publish(solved);
  }

  #publish(solved: readonly string[]): void {
    this.#solved = solved;
    for (const listener of this.#listeners) listener();
  }
}
