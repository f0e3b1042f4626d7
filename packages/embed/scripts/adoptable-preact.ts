import type { Plugin } from 'vite';

const CREATION = /(createElementNS\([\w$]+,[\w$]+),([\w$]+)\.is\?\2:[\w$]+\)/;

/**
 * Preact creates each element with its parent's custom element registry. In a shadow root that has
 * moved to another document Chromium keeps the old registry, and then refuses it. The kit renders
 * no custom elements, so it needs none.
 */
export function adoptablePreact(): Plugin {
  return {
    name: 'carom-adoptable-preact',
    transform(code, id) {
      if (!id.endsWith('/preact/dist/preact.mjs')) return null;
      if (!CREATION.test(code)) this.error(`${id} no longer creates elements as ${CREATION}`);
      return code.replace(CREATION, '$1)');
    },
  };
}
