import { useLocation } from '@rspress/core/runtime';
import { useSyncExternalStore } from 'react';

// The scene editor loads this file, so it imports nothing of activities until one is offered.

/** The fragment of the Activity mode while its work has no link. */
export const BARE = '#activity';
const OF_MODE = /^#(?:activity$|a\d+\.)/;
const EVENT = 'carom-mode';
const EVENTS = [EVENT, 'hashchange', 'popstate'];
const SIGN = /"?\b(?:activity|questions)"?\s*:|\ba\d+\.\d+\.[\w-]{20}|^PK/;

/** Changes the fragment, and with it perhaps the mode. As with the other modes, Back is not an undo. */
export function goTo(fragment: string, isOfDraft = false): void {
  history.replaceState(
    { ...history.state, caromScene: undefined, caromDraft: isOfDraft },
    '',
    location.pathname + fragment,
  );
  window.dispatchEvent(new Event(EVENT));
}

/** Whether the address was written from this tab's work, which is then never older than it. */
export const isAddressOfDraft = (): boolean => history.state?.caromDraft === true;

function subscribe(listener: () => void): () => void {
  for (const type of EVENTS) window.addEventListener(type, listener);
  return () => EVENTS.forEach((type) => window.removeEventListener(type, listener));
}

export function useIsActivityMode(): boolean {
  // The site's own links change the address with no event.
  useLocation();
  return useSyncExternalStore(subscribe, () => OF_MODE.test(location.hash));
}

export const bytesOf = async (file: File): Promise<Uint8Array> =>
  new Uint8Array(await file.arrayBuffer());

/** Moves to the Activity mode if what was given to the scene editor is an activity. */
export async function openIfActivity(given: File | string): Promise<boolean> {
  const start = typeof given === 'string' ? given : await given.slice(0, 4096).text();
  if (!SIGN.test(start)) return false;
  const { encodeActivity, reopenActivity } = await import('@carom/activity');
  const content = typeof given === 'string' ? given : await bytesOf(given);
  try {
    goTo(`#${encodeActivity(reopenActivity(content))}`);
    return true;
  } catch (error) {
    // A scene's own data may have such a key.
    if (/^\s*\{\s*"?activity"?\s*:/.test(start)) throw error;
    return false;
  }
}
