'use client';

import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { useLatest } from '../hooks/use-latest.ts';

/** What the keys of a clicker do. */
export type Moves = Readonly<Record<'next' | 'previous' | 'toggle' | 'exit', () => void>>;

/** The size at which a presented figure is laid out, before it is scaled to the screen. */
const [WIDTH, HEIGHT] = [1024, 576];

// A clicker sends the Page keys or the arrows, and B or a full stop to blank the screen.
const KEYS: Partial<Record<string, keyof Moves>> = {
  ...{ PageDown: 'next', ArrowRight: 'next', ArrowDown: 'next', ' ': 'next' },
  ...{ PageUp: 'previous', ArrowLeft: 'previous', ArrowUp: 'previous' },
  ...{ b: 'toggle', '.': 'toggle', Escape: 'exit' },
} as const;

function isTaken(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (event.altKey || event.ctrlKey || event.metaKey) return true;
  if (event.key.startsWith('Page') || !(target instanceof Element)) return false;
  if (event.key === ' ') return target.matches('button,input,select');
  if (event.key === 'Escape') return target.matches('[data-handle],.carom-entry,.carom-numbers *');
  return target.matches('[data-handle],.carom-pan,.carom-scroll,select,input:not([type=checkbox])');
}

/** Makes the figure around `anchor` fill the window and hear a clicker, while there is a `layout`. */
export function usePresentation(
  anchor: { readonly current: Element | null },
  layout: 'whole' | 'aside' | null,
  moves: Moves,
): void {
  const latest = useLatest(moves);
  const isOn = layout !== null;
  useBrowserLayoutEffect(() => {
    const figure = anchor.current?.closest<HTMLElement>('.carom');
    if (!figure || !layout) return undefined;
    figure.setAttribute('data-present', layout);
    return () => figure.removeAttribute('data-present');
  }, [anchor, layout]);

  useBrowserLayoutEffect(() => {
    const figure = anchor.current?.closest<HTMLElement>('.carom');
    if (!figure || !isOn) return undefined;
    const fit = (): void =>
      figure.style.setProperty(
        '--_zoom',
        `${Math.max(1, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT))}`,
      );
    const onKey = (event: KeyboardEvent): void => {
      const move = KEYS[event.key];
      if (!move || isTaken(event)) return;
      event.preventDefault();
      event.stopPropagation();
      latest.current[move]();
    };
    const done = new AbortController();
    const first = { capture: true, signal: done.signal };
    fit();
    window.addEventListener('resize', fit, first);
    window.addEventListener('keydown', onKey, first);
    // In full screen, the browser keeps Escape to itself.
    figure.addEventListener(
      'fullscreenchange',
      () => document.fullscreenElement || latest.current.exit(),
      done,
    );
    return () => {
      done.abort();
      if (document.fullscreenElement && figure.matches(':fullscreen'))
        void document.exitFullscreen();
    };
  }, [anchor, isOn, latest]);
}
