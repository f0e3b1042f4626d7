'use client';

import { useEffect } from 'react';

/** On a projector of 1,920 pixels, a table's text is then 16 pixels high. */
const LEAST = 0.65;
const STEP = 0.05;

const overflows = (panel: HTMLElement): boolean =>
  panel.scrollHeight > panel.clientHeight + 1 ||
  [...panel.querySelectorAll('.carom-scroll')].some(
    ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1,
  );

/**
 * A clicker cannot scroll, so a panel that stands beside a presented picture shrinks until all of it
 * shows. It grows again only when `contents` or the window changes, so that it holds still in a run.
 */
export function useFit(holder: { readonly current: HTMLElement | null }, contents: string): void {
  useEffect(() => {
    const panel = holder.current;
    if (!panel) return undefined;
    let [scale, request] = [1, 0];
    const set = (to: number): void => {
      scale = to;
      panel.style.setProperty('--_fit', to.toFixed(2));
      soon();
    };
    // A step at a time, and not at once: the charts and tables must lay themselves out again.
    const soon = (): void => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => {
        request = requestAnimationFrame(() => {
          // Only the presented layout scales it.
          const isAside = getComputedStyle(panel).transform !== 'none';
          if (isAside && scale > LEAST + STEP / 2 && overflows(panel)) set(scale - STEP);
        });
      });
    };
    const reset = (): void => set(1);
    const observer = new ResizeObserver(soon);
    for (const part of [panel, ...panel.children]) observer.observe(part);
    window.addEventListener('resize', reset);
    reset();
    return () => {
      observer.disconnect();
      window.removeEventListener('resize', reset);
      cancelAnimationFrame(request);
    };
  }, [holder, contents]);
}
