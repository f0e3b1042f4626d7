import { useLocation } from '@rspress/core/runtime';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { EditorAccess } from '../state/context.ts';
import { isInAddress, readAddress, writeAddress } from './address.ts';
import { keepSession, storedSession, storeSession } from './session.ts';

// Safari allows 100 changes of address in 30 seconds, which fast typing would pass.
const BURST = 30;
const PAUSE_MS = 500;

const addressed = (): string => location.search + location.hash;

/** Keeps the address and the editor in step, both ways. */
export function useAddress([editor, dispatch]: EditorAccess): void {
  // The site's own link to this page empties the address, which must then be written again.
  const { key } = useLocation();
  const [page] = useState(() => location.pathname);
  const busyUntil = useRef(0);
  const seen = useRef(addressed());

  /** Takes up an address that the editor did not write. False if there is none. */
  const follow = useEffectEvent((): boolean => {
    if (!isSamePage(location.pathname, page) || addressed() === seen.current) return false;
    seen.current = addressed();
    // With nothing to open, an empty action has the address written again.
    dispatch(readAddress(editor.work) ?? { type: 'set' });
    return true;
  });
  useEffect(() => {
    const done = new AbortController();
    for (const type of ['popstate', 'hashchange'])
      window.addEventListener(type, () => follow(), done);
    return () => done.abort();
  }, []);

  useEffect(() => {
    // The router may hear of a new address first, and the old scene must not then be written over it.
    if (editor.draft || !isSamePage(location.pathname, page) || follow()) return undefined;
    let timer: number | undefined;
    // A damaged link stays in the address, so that it can be mended.
    if (editor.problem?.source !== 'link' && !isInAddress(editor)) {
      const now = performance.now();
      if (busyUntil.current - now > BURST * PAUSE_MS) {
        timer = window.setTimeout(() => dispatch({ type: 'set' }), PAUSE_MS);
      } else {
        busyUntil.current = Math.max(busyUntil.current, now) + PAUSE_MS;
        writeAddress(editor);
        seen.current = addressed();
      }
    }
    keepSession(editor);
    return () => clearTimeout(timer);
  }, [editor, key, page, dispatch]);

  // A phone may discard a hidden tab with no further event.
  useEffect(() => {
    const done = new AbortController();
    window.addEventListener('pagehide', storeSession, done);
    document.addEventListener('visibilitychange', storeSession, done);
    // Back may wake this page as it was left, while the work went on in another.
    const wake = ({ persisted }: PageTransitionEvent): void => {
      const session = persisted && storedSession();
      if (session && session.editor.work === editor.work)
        dispatch({ type: 'restore', editor: session.editor });
    };
    window.addEventListener('pageshow', wake, done);
    return () => {
      done.abort();
      storeSession();
    };
  }, [dispatch, editor.work]);
}

function isSamePage(a: string, b: string): boolean {
  const bare = (path: string): string => path.replace(/(\/index)?(\.html|\/)?$/, '');
  return bare(a) === bare(b);
}
