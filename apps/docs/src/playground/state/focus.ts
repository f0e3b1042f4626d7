import { flushSync } from 'react-dom';

function viewport(): HTMLElement | null {
  return document.querySelector('.pg-viewport');
}

/** Runs a change that may remove the handle with the focus, and then keeps the focus nearby. */
export function keepingFocus(change: () => void): void {
  flushSync(change);
  if (document.activeElement === document.body) viewport()?.focus({ preventScroll: true });
}

/** Handles are kept by index, so after a deletion the one with the focus would be another item's. */
export function leaveHandle(): void {
  if (viewport()?.contains(document.activeElement)) viewport()?.focus({ preventScroll: true });
}

/** Gives the focus to the first handle with one of these names, which the figure draws a moment from now. */
export function focusHandle(...names: string[]): void {
  const root = viewport();
  if (!root) return;
  const selector = names.map((name) => `[data-handle="${name}"]`).join();
  const done = new AbortController();
  const seek = (): void => {
    const handle = root.querySelector<HTMLElement>(selector);
    handle?.focus({ preventScroll: true });
    if (handle) done.abort();
  };
  const observer = new MutationObserver(seek);
  observer.observe(root, { childList: true, subtree: true });
  done.signal.addEventListener('abort', () => observer.disconnect());
  // A run that is playing has no handles, and one that comes much later must not take the focus.
  for (const type of ['pointerdown', 'keydown'])
    document.addEventListener(type, () => done.abort(), { signal: done.signal, capture: true });
  seek();
}
