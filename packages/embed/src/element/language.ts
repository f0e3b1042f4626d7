function hostOf(element: Element): Element | null {
  const root = element.getRootNode();
  // Not `instanceof`: the element may have been moved to another window.
  const isShadow = (node: Node): node is ShadowRoot =>
    node.nodeType === node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
  return isShadow(root) ? root.host : null;
}

/** The element, and then the host of each shadow tree around it. */
function outwards(element: Element | null): Element[] {
  return element ? [element, ...outwards(hostOf(element))] : [];
}

/** The nearest `lang`, on the element or above it. */
export function languageOf(element: Element): string {
  const marked = outwards(element).map((inner) => inner.closest('[lang]'));
  return marked.find(Boolean)?.getAttribute('lang')?.trim() || 'en';
}

/** Calls back whenever the element's language may have changed. Returns the way to stop. */
export function watchLanguage(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  for (const inner of outwards(element)) {
    observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  return () => observer.disconnect();
}
