'use client';

import { memo, useRef, type NamedExoticComponent, type ReactElement } from 'react';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { Rules } from '../picture/Rules.tsx';
import { STYLESHEET } from '../theme/stylesheet.ts';

/**
 * Marks the probe's parent as dark or light, for browsers whose CSS cannot ask. The probe has the
 * colour of plain text, which follows `color-scheme`, and reports a change by ending a transition.
 */
function followScheme(probe: HTMLElement): () => void {
  const mark = (event?: unknown): void => {
    if (event instanceof Event) event.stopPropagation();
    const isDark = Number(/\d+/.exec(getComputedStyle(probe).color)?.[0]) > 127;
    probe.parentElement?.toggleAttribute('data-dark', isDark);
  };
  mark();
  probe.addEventListener('transitionend', mark);
  // A hidden element has no transitions.
  const observer = new ResizeObserver(mark);
  observer.observe(probe.parentElement ?? probe);
  return () => {
    probe.removeEventListener('transitionend', mark);
    observer.disconnect();
  };
}

/** The theme, and the CSS that every figure needs. Put it in a `.carom`. */
export const Styles: NamedExoticComponent = /* @__PURE__ */ memo(function Styles(): ReactElement {
  const probe = useRef<HTMLSpanElement>(null);
  useBrowserLayoutEffect(() => (probe.current ? followScheme(probe.current) : undefined), []);
  return (
    <>
      <Rules css={STYLESHEET} />
      <span ref={probe} className="carom-probe carom-scheme" aria-hidden />
    </>
  );
});
