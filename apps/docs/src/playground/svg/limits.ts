import { CaromError } from '@carom/core';

/** How much one SVG file may bring. */
const SVG_LIMITS = {
  /** Of the text with its entities spelled out, and of all its geometry with each `use` counted. */
  characters: 10_000_000,
  /** With each `use` counted, as are the next three. */
  elements: 100_000,
  levels: 200,
  shapes: 10_000,
  pieces: 400_000,
  /** Those that bear on the import and are more than one class, since each searches the whole file. */
  selectors: 1000,
} as const;

export type Limit = keyof typeof SVG_LIMITS;

export function isLimit(name: string): name is Limit {
  return Object.hasOwn(SVG_LIMITS, name);
}

export function checkLimit(limit: Limit, count: number): void {
  const max = SVG_LIMITS[limit];
  if (count <= max) return;
  const message = `The SVG has more than ${max} ${limit}`;
  throw new CaromError('too-large', limit, count, message, { max });
}
