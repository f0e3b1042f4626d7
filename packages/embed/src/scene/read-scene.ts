import { decodeScene, parseScene, type Scene } from '@carom/core';

const LINK = /^\s*(?:https?:\/\/|(?:[^\s#{]*#)?v\d)/;
const ADDRESS_WITH_LINK = /#v\d+\./;

/** Whether an address carries its scene in its fragment, as a share link does. */
export function carriesScene(address: string): boolean {
  return ADDRESS_WITH_LINK.test(address);
}

/** A scene from an object, from text as people paste it, or from a share link. */
export function readScene(input: unknown): Scene {
  if (typeof input === 'string') return LINK.test(input) ? decodeScene(input) : parseScene(input);
  return copyOf(parseScene(input));
}

function copy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Array.from(value, copy);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copy(part)]));
}

/**
 * A scene that shares nothing with the original, so the page cannot change a figure unawares.
 * `structuredClone` would refuse the proxies that reactive frameworks hand over.
 */
export function copyOf(scene: Scene): Scene {
  return parseScene(copy(scene));
}
