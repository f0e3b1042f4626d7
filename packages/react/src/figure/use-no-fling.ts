'use client';

import { useEffect } from 'react';

function cancelDragMove(event: TouchEvent): void {
  const { touchAction } = getComputedStyle(event.target as Element);
  if (touchAction === 'none' && event.cancelable) event.preventDefault();
}

/**
 * A quick drag ends in a fling in Chromium even where nothing may scroll, and the reader's next
 * tap then only stops it. Cancelled moves start no fling. React's own touch listeners are passive.
 */
export function useNoFling(frame: HTMLElement | null): void {
  useEffect(() => {
    frame?.addEventListener('touchmove', cancelDragMove, { passive: false });
    return () => frame?.removeEventListener('touchmove', cancelDragMove);
  }, [frame]);
}
