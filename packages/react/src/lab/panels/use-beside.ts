'use client';

import { useBrowserLayoutEffect } from '../../hooks/use-browser-layout-effect.ts';

/** In pixels: room for a picture and a table of before and after. */
const WIDE = 1150;

/** In a wide figure the panel stands beside the picture, so that a laptop shows both at once. */
export function useBeside(holder: { readonly current: HTMLElement | null }, wanted: boolean): void {
  useBrowserLayoutEffect(() => {
    const panel = holder.current;
    const figure = panel?.closest<HTMLElement>('.carom');
    if (!wanted || !panel || !figure) return undefined;
    let request = 0;
    const place = (): void => {
      // A scroll bar that comes and goes with the layout must not flip it back and forth.
      const least = figure.hasAttribute('data-beside') ? WIDE - 30 : WIDE;
      figure.toggleAttribute('data-beside', figure.offsetWidth >= least);
      figure.style.setProperty('--_panel', `${panel.offsetHeight}px`);
    };
    // Not at once: an observer must not resize what it observes.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(place);
    });
    observer.observe(figure);
    observer.observe(panel);
    place();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
      figure.removeAttribute('data-beside');
    };
  }, [holder, wanted]);
}
