import { RESTING_OVERLAP, SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import type { Contacts } from './contacts.ts';
import type { Island } from './island.ts';

/** The share of the excess overlap that one tick pushes out, from a small excess to a large. */
const GENTLE = 0.1;
const FIRM = 0.8;
/** In balls: from the first height to the second, an island comes to count as tall. */
const LOW = 20;
const TALL = 40;
/** A tall island leaves this much overlap alone. */
const TALL_RESTING_OVERLAP = 0.7 * SLOP;

/** How much of an excess of overlap one tick pushes out. Both are in radii. */
export function pushOut(excess: number): number {
  return Math.min(Math.min(GENTLE + excess / SLOP, FIRM) * excess, SLOP);
}

/**
 * Asks each contact that overlaps to part. The speeds add up from the foot of a pile to its top, so a
 * tall one would leap, land, sink and leap again. Gravity takes δ/2 a tick off the top's speed, and
 * n contacts with an excess of x are therefore held to √(xδ/2n) a tick, which it can brake in time.
 */
export function pushApart({ ticker }: WorldState, island: Island, contacts: Contacts): void {
  const { target, radius, isPushed } = contacts;
  const tallness = Math.min(Math.max((island.height - LOW) / (TALL - LOW), 0), 1);
  const resting = RESTING_OVERLAP + tallness * (TALL_RESTING_OVERLAP - RESTING_OVERLAP);
  const braking = SLOP / (2 * island.height * tallness * tallness);
  for (const index of island.contacts) {
    const excess = contacts.overlap(index) - resting;
    if (excess <= 0 || isPushed[index] === 0) continue;
    const length = Math.min(pushOut(excess), Math.sqrt(excess * braking));
    (target[index] as number) += (length * (radius[index] as number)) / ticker.step;
  }
}
