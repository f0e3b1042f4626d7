import { SLOP } from '../scales.ts';

// Which approaches of a ball in an island are left to the next tick, which stops them dead, and
// which are impacts. Lengths are in radii, and speeds in radii a tick.

/** An approach that would sink a ball deeper than this before the next tick is an impact. */
export const DEEPEST: number = 1.4 * SLOP;
/** But never one as slow as this, or the impacts would have no end. */
export const CREEPING: number = SLOP / 16;

/** The speed up to which a contact lasts. It is far less where nothing is lossy. */
export function slopOf(restitution: number): number {
  return restitution === 1 ? SLOP / 16 : SLOP;
}

/** `left` is the share of the tick that is still to come. */
export function strikes(gap: number, closing: number, left: number, restitution: number): boolean {
  const depth = closing * left - gap;
  if (depth <= 0 || closing <= CREEPING) return false;
  return restitution === 1 || closing > 2 * SLOP || depth > DEEPEST;
}
