'use client';

import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Size } from '../drawing/view.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';

/** The room an element has, in its own CSS pixels, and the device pixels to each of them. */
export interface Surface extends Size {
  readonly pixelRatio: number;
}

// Beyond this a canvas costs much memory, and looks no sharper.
const HIGHEST_PIXEL_RATIO = 5;

function measure(element: HTMLElement): Surface | null {
  const style = getComputedStyle(element);
  const [width, height] = [parseFloat(style.width), parseFloat(style.height)];
  if (!(element.offsetWidth > 0 && width > 0 && height > 0)) return null;
  const enlarged = Math.max(
    1,
    Math.round((element.getBoundingClientRect().width / width) * 20) / 20,
  );
  return { width, height, pixelRatio: Math.min(devicePixelRatio * enlarged, HIGHEST_PIXEL_RATIO) };
}

/** Follows an element's size and the zoom. Null while the element is hidden. */
export function useSurface(element: { readonly current: HTMLElement | null }): Surface | null {
  const [surface, setSurface] = useState<Surface | null>(null);
  useBrowserLayoutEffect(() => {
    const target = element.current;
    if (!target) return undefined;
    let last = '';
    let resolution: MediaQueryList | undefined;
    const update = (): void => {
      resolution?.removeEventListener('change', update);
      resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      resolution.addEventListener('change', update);
      const next = measure(target);
      if (JSON.stringify(next) !== last) setSurface(next);
      last = JSON.stringify(next);
    };
    update();
    const observer = new ResizeObserver(update);
    observer.observe(target);
    // No event tells of a parent's new CSS scale. Slide decks set theirs when the window changes.
    window.addEventListener('resize', update);
    target.addEventListener('pointerenter', update);
    return () => {
      observer.disconnect();
      resolution?.removeEventListener('change', update);
      window.removeEventListener('resize', update);
      target.removeEventListener('pointerenter', update);
    };
  }, [element]);
  return surface;
}

/** Whether the page is being printed. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const media = matchMedia('print');
    const done = new AbortController();
    // The browser lays the page out for paper as soon as these listeners return.
    const follow = (event: Event): void =>
      flushSync(() =>
        setPrinting(event.type === 'change' ? media.matches : event.type === 'beforeprint'),
      );
    media.addEventListener('change', follow, done);
    window.addEventListener('beforeprint', follow, done);
    window.addEventListener('afterprint', follow, done);
    return () => done.abort();
  }, []);
  return printing;
}
