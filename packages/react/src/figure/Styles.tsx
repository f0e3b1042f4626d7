'use client';

import { useRef, type ReactElement } from 'react';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { addStyles } from '../theme/add-styles.ts';
import { STYLESHEET } from '../theme/stylesheet.ts';

type Root = Document | ShadowRoot;

const adopted = new WeakMap<Root, { users: number; remove: () => void }>();

function isShadowRoot(node: Node): node is ShadowRoot {
  return node.nodeType === node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
}

/** Gives the element's document or shadow root one copy of the CSS, until its last user leaves. */
function adopt(element: Element): () => void {
  const top = element.getRootNode();
  const root = isShadowRoot(top) ? top : element.ownerDocument;
  const entry = adopted.get(root) ?? { users: 0, remove: addStyles(root, STYLESHEET) };
  adopted.set(root, entry);
  entry.users += 1;
  return () => {
    entry.users -= 1;
    if (entry.users > 0) return;
    entry.remove();
    adopted.delete(root);
  };
}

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

/** The kit's CSS: inline in a server's HTML, adopted once the page is live. Put it in a `.carom`. */
export function Styles({ live }: { readonly live: boolean }): ReactElement {
  const probe = useRef<HTMLSpanElement>(null);
  useBrowserLayoutEffect(() => {
    if (!probe.current) return undefined;
    const stops = [adopt(probe.current), followScheme(probe.current)];
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <span ref={probe} className="carom-probe carom-scheme" aria-hidden>
      {!live && <style dangerouslySetInnerHTML={{ __html: STYLESHEET }} />}
    </span>
  );
}
