'use client';

import { useRef, type ReactElement } from 'react';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { STYLESHEET } from '../theme/stylesheet.ts';

type Root = Document | ShadowRoot;

const adopted = new WeakMap<Root, { users: number; remove: () => void }>();

// A constructed sheet passes a content security policy that forbids <style>.
function insert(root: Root, page: Document): () => void {
  if (page.defaultView && Array.isArray(root.adoptedStyleSheets)) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(STYLESHEET);
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
    return () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }
  const style = Object.assign(page.createElement('style'), { textContent: STYLESHEET });
  ('head' in root ? root.head : root).append(style);
  return () => style.remove();
}

function isShadowRoot(node: Node): node is ShadowRoot {
  return node.nodeType === node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
}

/** Gives the element's document or shadow root one copy of the CSS, until its last user leaves. */
function adopt(element: Element): () => void {
  const top = element.getRootNode();
  const root = isShadowRoot(top) ? top : element.ownerDocument;
  const entry = adopted.get(root) ?? { users: 0, remove: insert(root, element.ownerDocument) };
  adopted.set(root, entry);
  entry.users += 1;
  return () => {
    entry.users -= 1;
    if (entry.users > 0) return;
    entry.remove();
    adopted.delete(root);
  };
}

/** The kit's CSS: inline in a server's HTML, adopted once the page is live. */
export function Styles({ live }: { readonly live: boolean }): ReactElement {
  const anchor = useRef<HTMLSpanElement>(null);
  useBrowserLayoutEffect(() => (anchor.current ? adopt(anchor.current) : undefined), []);
  return (
    <span ref={anchor} hidden>
      {!live && <style dangerouslySetInnerHTML={{ __html: STYLESHEET }} />}
    </span>
  );
}
