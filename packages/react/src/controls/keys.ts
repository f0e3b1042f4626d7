import type { Vec } from '@carom/core';
import type { KeyboardEvent, SyntheticEvent } from 'react';

const ARROWS: Partial<Record<string, Vec>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The way an arrow key points on screen. */
export function arrowOf(key: string): Vec | undefined {
  return ARROWS[key];
}

/**
 * Keeps an event from the browser and the page. Call it in the capture phase: React hears the
 * bubble phase at its root, after a slide deck inside that root has heard it.
 */
export function consume(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

type KeyListeners = Record<'onKeyDownCapture' | 'onKeyUpCapture', (event: KeyboardEvent) => void>;

/** Props for a native control, so that the keys it uses do not also work the page. */
export function keepingKeys(keys: RegExp): KeyListeners {
  const keep = (event: KeyboardEvent): void => {
    if (keys.test(event.key)) event.stopPropagation();
  };
  return { onKeyDownCapture: keep, onKeyUpCapture: keep };
}
