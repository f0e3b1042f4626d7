import { decodeScene } from '@carom/core';
import { BALL_ARC_SCENE } from '@carom/react';
import { linkOf, LONGEST_LINK } from '../scene/link.ts';
import { lookInQuery, playgroundQuery } from '../share/settings.ts';
import { newEditor, newWork, type Editor } from '../state/editor.ts';
import { reduce, type Action } from '../state/reducer.ts';
import { loadSession } from './session.ts';

/** What the editor keeps in an entry of the tab's history, which also outlives a reload. */
interface Kept {
  /** A scene too long for an address. */
  readonly caromScene?: string;
  readonly caromWork?: string;
  readonly caromTime?: number;
}

function kept(): Kept {
  return history.state ?? {};
}

function linkInAddress(): string {
  return location.hash.slice(1) || (kept().caromScene ?? '');
}

/**
 * Opens the scene in the address, or reports why not. Null if it has none, or only an older state
 * of the work in hand, which is as of `time`: Back goes to the page before, and is not an undo.
 */
export function readAddress(work?: string, time: number = Infinity): Action | null {
  const { caromWork = newWork(), caromTime = 0 } = kept();
  const link = linkInAddress();
  if (!link || (caromWork === work && caromTime <= time)) return null;
  try {
    const look = lookInQuery(location.search);
    return { type: 'open', scene: decodeScene(link), look, work: caromWork };
  } catch (error) {
    return { type: 'set', problem: { source: 'link', error } };
  }
}

export function isInAddress({ scene, look, work }: Editor): boolean {
  return (
    kept().caromWork === work &&
    linkInAddress() === linkOf(scene) &&
    location.search === playgroundQuery(look)
  );
}

export function writeAddress({ scene, look, work }: Editor): void {
  const link = linkOf(scene);
  const fits = link.length <= LONGEST_LINK;
  const address = location.pathname + playgroundQuery(look) + (fits ? `#${link}` : '');
  const own: Kept = { caromScene: fits ? undefined : link, caromWork: work, caromTime: Date.now() };
  // The router keeps its own place in the same state.
  history.replaceState({ ...history.state, ...own }, '', address);
}

/** The editor that a visit starts with: the address's scene, over whatever this tab had before. */
export function openingEditor(): Editor {
  const session = loadSession();
  const action = readAddress(session?.editor.work, session?.time);
  const look = lookInQuery(location.search);
  if (!session) {
    const editor = newEditor(action?.type === 'open' ? action.scene : BALL_ARC_SCENE, look);
    return action ? reduce(editor, action) : editor;
  }
  const { editor, hash } = session;
  if (!action) return location.search && !linkInAddress() ? { ...editor, look } : editor;
  const isSameLink = action.type === 'open' && location.hash !== '' && location.hash === hash;
  return isSameLink ? { ...editor, look } : reduce(editor, action);
}
