import { isRecord } from '@carom/core';
import { hash } from '../format/hash.ts';
import { mergeWork, readResume, writeResume, type Work } from '../results/resume.ts';
import type { Keeper } from './keeper.ts';

// Activities that share a title share a slot, and their questions' keys tell their answers apart.
const MOST_ENTRIES = 1000;

/** One key of the browser's storage, which may be blocked or full. */
export interface Slot {
  readonly get: () => string;
  /** Empty text removes the key. */
  readonly set: (text: string) => boolean;
}

export function slotOf(...names: readonly string[]): Slot {
  const key = `carom.activity.${names.map((name) => hash(name).toString(36)).join('.')}`;
  return {
    get() {
      try {
        return localStorage.getItem(key) ?? '';
      } catch {
        return '';
      }
    },
    set(text) {
      try {
        if (text) localStorage.setItem(key, text);
        else localStorage.removeItem(key);
        return true;
      } catch {
        return false;
      }
    },
  };
}

interface Stored {
  readonly version: 1;
  readonly seed: string;
  readonly name: string;
  readonly resume: string;
}

function storedIn(slot: Slot): Stored | null {
  try {
    const value: unknown = JSON.parse(slot.get());
    if (!isRecord(value) || value.version !== 1) return null;
    const { seed, name, resume } = value;
    const isSound =
      typeof seed === 'string' && typeof name === 'string' && typeof resume === 'string';
    return isSound && readResume(resume) ? { version: 1, seed, name, resume } : null;
  } catch {
    return null;
  }
}

const randomSeed = (): string => Math.random().toString(36).slice(2, 10);

/** Keeps work in this browser. With no seed given, it makes one up and keeps that too. */
export function browserKeeper(title: string, given: string | undefined): Keeper {
  const slot = given === undefined ? slotOf(title) : slotOf(title, given);
  const found = storedIn(slot);
  const seed = given ?? found?.seed ?? randomSeed();
  // Another tab may have started again, with another seed.
  const own = (): Stored => {
    const now = storedIn(slot);
    return now?.seed === seed ? now : { version: 1, seed, name: '', resume: '' };
  };
  const change = (part: Partial<Stored>): boolean =>
    slot.set(JSON.stringify({ ...own(), ...part }));
  const read = (): Work => readResume(own().resume) ?? new Map();
  const isUnreadable = !found && slot.get() !== '';
  return {
    seed,
    name: found?.name ?? '',
    trouble: isUnreadable ? 'unreadable' : change({}) ? undefined : 'unkept',
    read,
    write(work) {
      const entries = [...mergeWork(read(), work)].slice(-MOST_ENTRIES);
      return change({ resume: writeResume(new Map(entries)) }) ? undefined : 'unkept';
    },
    rename: (name) => void change({ name }),
    forget: given === undefined ? () => void slot.set('') : undefined,
  };
}
