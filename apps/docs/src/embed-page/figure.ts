import type { Scene } from '@carom/core';
import { canExplain } from '../playground/state/look.ts';

const TAGS = new Map([
  ['sweep', 'carom-swept-balls'],
  ['simulation', 'carom-simulation'],
]);
// The scene comes from the fragment alone, so that no address makes this page fetch anything.
const NOT_OPTIONS = ['scene', 'src'];

/** The element for a scene, with each of its attributes that the address names. */
export function figureFor(scene: Scene, options: URLSearchParams): HTMLElement {
  const mode = options.get('mode') ?? (canExplain(scene) ? 'sweep' : 'simulation');
  const tag = TAGS.get(mode);
  if (!tag) throw new Error(`mode must be sweep or simulation, but is ${JSON.stringify(mode)}`);
  const definition = customElements.get(tag);
  if (!definition) throw new Error('The script carom.js did not load');

  const element = document.createElement(tag);
  // Platforms add options of their own to an address, so unknown ones are passed over.
  const known: readonly string[] = Reflect.get(definition, 'observedAttributes');
  for (const [name, text] of options) {
    if (known.includes(name) && !NOT_OPTIONS.includes(name)) element.setAttribute(name, text);
  }
  return Object.assign(element, { scene });
}
