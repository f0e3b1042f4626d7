import { useLocation } from '@rspress/core/runtime';
import { useEffect, useRef, useState } from 'react';
import type { EditorAccess } from '../state/context.ts';
import { isInAddress, readAddress, writeAddress } from './address.ts';
import { keepSession, storedSession, storeSession } from './session.ts';

// Safari allows 100 changes of address in 30 seconds, which fast typing would pass.
const BURST = 30;
const PAUSE_MS = 500;

/** Keeps the address and the editor in step, both ways. */
export function useAddress([editor, dispatch]: EditorAccess): void {
  // The site's own link to this page empties the address, which must then be written again.
  const { key } = useLocation();
  const [retries, setRetries] = useState(0);
  const [page] = useState(() => location.pathname);
  const busyUntil = useRef(0);
  const seen = useRef(location.href);

  useEffect(() => {
    const follow = (): void => {
      if (!isSamePage(location.pathname, page) || location.href === seen.current) return;
      seen.current = location.href;
      const action = readAddress(editor.work);
      if (action) dispatch(action);
      else setRetries((count) => count + 1);
    };
    // Of the two, popstate comes first, before the router can cause a write of the old scene.
    const done = new AbortController();
    window.addEventListener('popstate', follow, { signal: done.signal, capture: true });
    window.addEventListener('hashchange', follow, done);
    return () => done.abort();
  }, [dispatch, page, editor.work]);

  useEffect(() => {
    if (editor.draft || !isSamePage(location.pathname, page)) return undefined;
    let timer: number | undefined;
    // A damaged link stays in the address, so that it can be mended.
    if (editor.problem?.source !== 'link' && !isInAddress(editor)) {
      const now = performance.now();
      if (busyUntil.current - now > BURST * PAUSE_MS) {
        timer = window.setTimeout(() => setRetries((count) => count + 1), PAUSE_MS);
      } else {
        busyUntil.current = Math.max(busyUntil.current, now) + PAUSE_MS;
        writeAddress(editor);
        seen.current = location.href;
      }
    }
    keepSession(editor);
    return () => clearTimeout(timer);
  }, [editor, key, retries, page]);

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
