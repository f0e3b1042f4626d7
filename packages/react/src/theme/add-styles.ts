/* oxlint-disable no-restricted-properties -- the feature is tested for */

const OWN = /* @__PURE__ */ new WeakSet<CSSStyleSheet>();

/** Adds CSS to a document or a shadow root, and returns the function that takes it away. */
export function addStyles(root: Document | ShadowRoot, css: string): () => void {
  const page = root.ownerDocument ?? root;
  // A constructed sheet passes a content security policy that forbids <style>. Safari 15 has none.
  if (page.defaultView && Array.isArray(root.adoptedStyleSheets)) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    // After the kit's other sheets, and before the page's, which may override them.
    const own = root.adoptedStyleSheets.filter((other) => OWN.has(other));
    const others = root.adoptedStyleSheets.filter((other) => !OWN.has(other));
    root.adoptedStyleSheets = [...own, sheet, ...others];
    OWN.add(sheet);
    return () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }
  const style = Object.assign(page.createElement('style'), { textContent: css });
  ('head' in root ? root.head : root).append(style);
  return () => style.remove();
}
