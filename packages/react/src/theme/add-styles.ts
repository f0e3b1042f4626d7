/** Adds CSS to a document or a shadow root, and returns the function that takes it away. */
export function addStyles(root: Document | ShadowRoot, css: string): () => void {
  const page = root.ownerDocument ?? root;
  // A constructed sheet passes a content security policy that forbids <style>. Safari 15 has none.
  if (page.defaultView && Array.isArray(root.adoptedStyleSheets)) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
    return () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }
  const style = Object.assign(page.createElement('style'), { textContent: css });
  ('head' in root ? root.head : root).append(style);
  return () => style.remove();
}
