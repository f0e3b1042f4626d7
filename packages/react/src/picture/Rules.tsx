'use client';

import { memo, useRef, type NamedExoticComponent, type ReactElement } from 'react';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { useHydrated } from '../hooks/use-hydrated.ts';
import { addStyles } from '../theme/add-styles.ts';

type Root = Document | ShadowRoot;

interface Sheet {
  users: number;
  readonly remove: () => void;
}

const adopted = new WeakMap<Root, Map<string, Sheet>>();

function isShadowRoot(node: Node): node is ShadowRoot {
  return node.nodeType === node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
}

/** Gives the element's document or shadow root one copy of the CSS, until its last user leaves. */
function adopt(element: Element, css: string): () => void {
  const top = element.getRootNode();
  const root = isShadowRoot(top) ? top : element.ownerDocument;
  const sheets = adopted.get(root) ?? new Map<string, Sheet>();
  const entry = sheets.get(css) ?? { users: 0, remove: addStyles(root, css) };
  adopted.set(root, sheets.set(css, entry));
  entry.users += 1;
  return () => {
    entry.users -= 1;
    if (entry.users > 0) return;
    entry.remove();
    sheets.delete(css);
  };
}

/** The CSS of one feature: inline in a server's HTML, and adopted once the page is live. */
export const Rules: NamedExoticComponent<{ readonly css: string }> = /* @__PURE__ */ memo(
  function Rules({ css }): ReactElement {
    const anchor = useRef<HTMLSpanElement>(null);
    const live = useHydrated();
    useBrowserLayoutEffect(() => (anchor.current ? adopt(anchor.current, css) : undefined), [css]);
    return (
      <span ref={anchor} hidden>
        {!live && <style dangerouslySetInnerHTML={{ __html: css }} />}
      </span>
    );
  },
);
