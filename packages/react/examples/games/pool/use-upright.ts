import { useSyncExternalStore } from 'react';

const PHONE = '(max-width: 560px) and (orientation: portrait)';

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(PHONE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** Whether the screen is so narrow that the table is larger on end. */
export function useUpright(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(PHONE).matches,
    () => false,
  );
}
