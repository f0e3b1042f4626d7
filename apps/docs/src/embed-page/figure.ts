import type { Scene } from '@carom/core';
import { FIGURES } from '../playground/export/figure.ts';
import { canExplain, MODES } from '../playground/state/look.ts';
import type { Words } from './words/en.ts';

// The scene comes from the fragment alone, so that no address makes this page fetch anything.
const NOT_OPTIONS = ['scene', 'src'];

/** The element for a scene, with each of its attributes that the address names. */
export function figureFor(scene: Scene, options: URLSearchParams, words: Words): HTMLElement {
  const asked = options.get('mode') ?? (canExplain(scene) ? 'sweep' : 'simulation');
  const mode = MODES.find((name) => name === asked);
  if (!mode) throw new Error(words.badMode(JSON.stringify(asked)));
  const { tag } = FIGURES[mode];
  const definition = customElements.get(tag);
  if (!definition) throw new Error(words.noScript);

  const element = document.createElement(tag);
  // Platforms add options of their own to an address, so unknown ones are passed over.
  const known: readonly string[] = Reflect.get(definition, 'observedAttributes');
  for (const [name, text] of options) {
    if (known.includes(name) && !NOT_OPTIONS.includes(name)) element.setAttribute(name, text);
  }
  return Object.assign(element, { scene });
}
