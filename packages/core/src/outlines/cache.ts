import type { Outline, Vec } from '../types.ts';
import { Chain } from './chain.ts';
import { readOutline } from './kinds.ts';

/** Chains last as long as the objects that they were asked for with. */
const byObject = new WeakMap<Outline, Chain>();
/** The latest are also kept by value, for a caller who writes the same outline anew each frame. */
const byValue = new Map<string, Chain>();
/** In pieces, of about half a kilobyte each. The very last chain is kept whatever its size. */
const MOST_KEPT = 20_000;
let kept = 0;

function weightOf(key: string, chain: Chain): number {
  return chain.pieces.length + Math.ceil(key.length / 256);
}

function isSamePoint(copy: Vec, given: Vec | undefined): boolean {
  return copy.x === given?.x && copy.y === given.y;
}

function isSameField(copy: unknown, given: unknown): boolean {
  if (typeof copy !== 'object') return copy === given;
  if (!Array.isArray(copy)) return isSamePoint(copy as Vec, given as Vec);
  if (!Array.isArray(given) || given.length !== copy.length) return false;
  for (let i = 0; i < copy.length; i++) {
    if (!isSamePoint(copy[i] as Vec, given[i] as Vec)) return false;
  }
  return true;
}

/** Programs do change their objects in place. */
function isUnchanged(copy: Outline, given: Outline): boolean {
  for (const key in copy) if (!isSameField(copy[key as never], given[key as never])) return false;
  return true;
}

function chainByValue(outline: Outline, path: string): Chain {
  const key = JSON.stringify(outline);
  const chain = byValue.get(key) ?? new Chain(outline, path);
  // Set again, it goes to the back of the queue.
  if (!byValue.delete(key)) kept += weightOf(key, chain);
  byValue.set(key, chain);
  for (const [oldKey, old] of byValue) {
    if (kept <= MOST_KEPT || old === chain) break;
    byValue.delete(oldKey);
    kept -= weightOf(oldKey, old);
  }
  return chain;
}

/** The chain that was made for this very object, if that has not changed since. Allocates nothing. */
export function knownChain(outline: Outline): Chain | undefined {
  const chain = byObject.get(outline);
  return chain && isUnchanged(chain.outline, outline) ? chain : undefined;
}

/** Spares a copy the fit that its original has had. */
export function shareChain(original: Outline | undefined, copy: Outline): void {
  const chain = original && byObject.get(original);
  if (chain) byObject.set(copy, chain);
}

/** Checks an outline that stands in the field `path`, and fits it unless that has been done. */
export function chainOf(outline: Outline, path: string): Chain {
  const chain = knownChain(outline) ?? chainByValue(readOutline(outline, path), path);
  byObject.set(outline, chain);
  return chain;
}
