import { SLOP } from '../scales.ts';
import type { Ticker } from '../state/state.ts';

// Which approaches of a ball in an island are left to the next tick, which stops them dead, and
// which are impacts. Lengths are in radii, and speeds in radii a tick.

/** An approach that would sink a ball deeper than this before the next tick is an impact. */
export const DEEPEST: number = 1.4 * SLOP;
/** But never one as slow as this, or the impacts would have no end. */
export const CREEPING: number = SLOP / 16;
/** The impacts between two ticks that make a strain of 1: so many for each ball, and so many more. */
const USUAL_PER_BALL = 8;
const USUAL = 1000;
/** Without a moving wall, strain is borne up to this, as when heavy balls land on light ones. */
const PATIENCE = 8;
const MOST_CREEPING = 4 * SLOP;

export function noteImpact(ticker: Ticker): void {
  ticker.strain += 1 / (USUAL + USUAL_PER_BALL * ticker.members.length);
}

/** Under strain, as when a pile is all but locked, ever more is left to the tick, so that it comes. */
export function creepingOf({ strain, strainChecked }: Ticker): number {
  // A wall that has been checked for crushing may press for ever. All else ends by itself.
  const excess = strainChecked > 0 ? strain : strain / PATIENCE;
  return excess <= 1 ? CREEPING : Math.min(CREEPING * excess * excess * excess, MOST_CREEPING);
}

/** The speed up to which a contact lasts. It is far less where nothing is lossy. */
export function slopOf(restitution: number): number {
  return restitution === 1 ? SLOP / 16 : SLOP;
}

/** For an approach that is more than creeping. `left` is the share of the tick that is still to come. */
export function strikes(gap: number, closing: number, left: number, restitution: number): boolean {
  const depth = closing * left - gap;
  return depth > 0 && (restitution === 1 || closing > 2 * SLOP || depth > DEEPEST);
}
