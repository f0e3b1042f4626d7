import { encodeScene, type Scene } from '@carom/core';

/** The longest fragment that is put in an address. Firefox stops at 1 MiB, and Chrome at 2. */
export const LONGEST_LINK = 1_000_000;

const links = new WeakMap<Scene, string>();

/** `encodeScene`, remembered: the address, the undo history and the exports all ask for it. */
export function linkOf(scene: Scene): string {
  const link = links.get(scene) ?? encodeScene(scene);
  links.set(scene, link);
  return link;
}

export function sameScene(a: Scene, b: Scene): boolean {
  return a === b || linkOf(a) === linkOf(b);
}
