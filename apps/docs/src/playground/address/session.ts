import { decodeScene, type Rect } from '@carom/core';
import { itemAt, pathOf, placeOf } from '../scene/items.ts';
import { linkOf } from '../scene/link.ts';
import { lookInQuery, playgroundQuery } from '../share/settings.ts';
import { AT_REST, newEditor, newWork, type Editor, type Version } from '../state/editor.ts';

// What an address has no room for is kept with the tab: undo, the camera, unfinished JSON.

interface Stored extends Pick<Editor, 'snap' | 'spacing'> {
  readonly work?: string;
  readonly time?: number;
  readonly hash: string;
  readonly query: string;
  readonly link: string;
  readonly past: string[];
  readonly future: string[];
  /** Paths, between spaces. */
  readonly selection: string;
  readonly camera: Rect;
  readonly typed: {
    text: string;
    isValid?: boolean;
    error?: string | null;
    standing: boolean;
  } | null;
}

/** The editor as this tab last had it, and the fragment its address had then. */
export interface Session {
  readonly editor: Editor;
  readonly hash: string;
  /** After a crash, or in a duplicated tab, the address may be newer than this. */
  readonly time: number;
}

const KEY = 'carom-playground-1';
// Browsers allow a site about five million characters.
const ROOM_FOR_VERSIONS = 1_000_000;

// Serves a move between the site's pages, even where storage is forbidden or full.
let latest: Session | null = null;

/** The links of as many versions as there is room for, from the first on. */
function linksOf(versions: readonly Version[]): string[] {
  let room = ROOM_FOR_VERSIONS;
  return versions.map(({ scene }) => linkOf(scene)).filter((link) => (room -= link.length) > 0);
}

/** Keeps the editor in memory. That is cheap enough for every move of the camera. */
export function keepSession(editor: Editor): void {
  latest = {
    editor: { ...editor, ...AT_REST, moment: null, problem: null },
    hash: location.hash,
    time: Date.now(),
  };
}

/** Writes what was last kept to the tab's storage. */
export function storeSession(): void {
  if (!latest) return;
  const { editor, hash, time } = latest;
  const { scene, selection, camera, snap, spacing, work, typed } = editor;
  const stored: Stored = {
    hash,
    time,
    query: playgroundQuery(editor.look),
    link: linkOf(scene),
    past: linksOf([...editor.past].reverse()).reverse(),
    future: linksOf(editor.future),
    selection: selection.map(pathOf).join(' '),
    camera,
    snap,
    spacing,
    work,
    typed: typed && { text: typed.text, isValid: typed.isValid, standing: typed.over === scene },
  };
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    // The scene itself is safe in the address.
  }
}

function revive(stored: Stored): Editor {
  const { camera, snap, spacing, work = newWork(), typed } = stored;
  const scene = decodeScene(stored.link);
  const selection = stored.selection.split(' ').flatMap((path) => placeOf(path) ?? []);
  const version = (link: string): Version => ({ scene: decodeScene(link), selection: [] });
  return {
    ...newEditor(scene, lookInQuery(stored.query)),
    past: stored.past.map(version),
    future: stored.future.map(version),
    selection: selection.filter((place) => itemAt(scene, place)),
    camera,
    snap,
    spacing,
    work,
    typed: typed && {
      text: typed.text,
      isValid: typed.isValid ?? !typed.error,
      over: typed.standing ? scene : { ...scene },
    },
  };
}

export function loadSession(): Session | null {
  return latest ?? storedSession();
}

export function storedSession(): Session | null {
  try {
    const stored: Stored | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    return stored && { editor: revive(stored), hash: stored.hash, time: stored.time ?? 0 };
  } catch {
    return null;
  }
}
