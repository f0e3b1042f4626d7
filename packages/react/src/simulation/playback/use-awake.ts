'use client';

import { useCallback, useState, useSyncExternalStore } from 'react';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** False in a hidden tab, and while every element given to `watch` is off-screen. */
export function useAwake(): [awake: boolean, watch: (element: Element) => () => void] {
  const hidden = useSyncExternalStore(
    onVisibilityChange,
    () => document.hidden,
    () => false,
  );
  const [onScreen, setOnScreen] = useState(true);
  const [seen] = useState(() => new Map<IntersectionObserver, boolean>());

  const watch = useCallback(
    (element: Element) => {
      const update = (): void => setOnScreen(seen.size === 0 || [...seen.values()].includes(true));
      const observer = new IntersectionObserver((entries) => {
        seen.set(observer, entries.at(-1)?.isIntersecting ?? true);
        update();
      });
      observer.observe(element);
      return () => {
        observer.disconnect();
        seen.delete(observer);
        update();
      };
    },
    [seen],
  );
  return [onScreen && !hidden, watch];
}
