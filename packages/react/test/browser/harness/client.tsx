import Konva from 'konva';
import { version } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { heard, pageElement, type PageName } from './pages.tsx';

let root: Root | undefined;

const harness = {
  heard,
  Konva,
  version,
  /** Mounts a page, or gives the mounted one new props. */
  render(name: PageName, props: object, container = document.getElementById('root') as Element) {
    root ??= createRoot(container);
    flushSync(() => root?.render(pageElement(name, props)));
  },
  hydrate(name: PageName, props: object) {
    root = hydrateRoot(document.getElementById('root') as Element, pageElement(name, props));
  },
  unmount() {
    root?.unmount();
    root = undefined;
  },
};

declare global {
  var carom: typeof harness;
}
globalThis.carom = harness;
