import { decodeScene } from '@carom/core';
import { BALL_ARC_SCENE } from '@carom/react';
import { messageOf } from '../files/message-of.ts';
import { linkOf, LONGEST_LINK } from '../scene/link.ts';
import { newEditor, type Editor } from '../state/editor.ts';
import { optionsOf, queryOf, readLook } from '../state/look.ts';
import { reduce, type Action } from '../state/reducer.ts';
import { loadSession } from './session.ts';

// A scene too long for an address is kept in the history entry, which also outlives a reload.
const STATE_KEY = 'caromScene';

function linkInAddress(): string {
  const kept: unknown = history.state?.[STATE_KEY];
  return location.hash.slice(1) || (typeof kept === 'string' ? kept : '');
}

/** Opens the scene in the address, or reports why not. Null if it has none. */
export function readAddress(): Action | null {
  const link = linkInAddress();
  if (!link) return null;
  try {
    return { type: 'open', scene: decodeScene(link), look: readLook(location.search) };
  } catch (error) {
    return { type: 'set', problem: { source: 'link', message: messageOf(error) } };
  }
}

export function isInAddress({ scene, look }: Editor): boolean {
  return linkInAddress() === linkOf(scene) && location.search === queryOf(optionsOf(look));
}

export function writeAddress({ scene, look }: Editor): void {
  const link = linkOf(scene);
  const fits = link.length <= LONGEST_LINK;
  const address = location.pathname + queryOf(optionsOf(look)) + (fits ? `#${link}` : '');
  // The router keeps its own place in the same state.
  history.replaceState({ ...history.state, [STATE_KEY]: fits ? undefined : link }, '', address);
}

/** The editor that a visit starts with: the address's scene, over whatever this tab had before. */
export function openingEditor(): Editor {
  const [session, action] = [loadSession(), readAddress()];
  const look = readLook(location.search);
  if (!session) {
    if (action?.type === 'open') return newEditor(action.scene, look);
    return action
      ? reduce(newEditor(BALL_ARC_SCENE, look), action)
      : newEditor(BALL_ARC_SCENE, look);
  }
  if (!action) return location.search ? { ...session.editor, look } : session.editor;
  const isReload = action.type === 'open' && location.hash !== '' && location.hash === session.hash;
  return isReload ? { ...session.editor, look } : reduce(session.editor, action);
}
