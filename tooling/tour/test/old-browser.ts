// Makes a new browser stand in for Safari 15.4 and Firefox 115, by taking away what either lacks.
import { MISSING_CSS, MISSING_FEATURES } from '../../old-browsers/missing.ts';

/** A script that runs before a page's own. */
export const DELETE_FEATURES = `for (const path of ${JSON.stringify(MISSING_FEATURES)}) {
  const names = path.split('.');
  const last = names.pop();
  const owner = names.reduce((parent, name) => parent?.[name], globalThis);
  if (owner) delete owner[last];
}
globalThis.CSSStyleSheet = new Proxy(CSSStyleSheet, {
  construct() { throw new TypeError('Illegal constructor'); },
});`;

/** Misspells newer CSS, wherever it is written, so that the browser drops it as an old one would. */
export function withoutNewCss(text: string): string {
  return MISSING_CSS.reduce(
    (rest, name) => rest.replaceAll(name, name.replace(/\w/, 'no-$&')),
    text,
  );
}
