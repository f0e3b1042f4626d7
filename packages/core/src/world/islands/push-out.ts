import type { Touch } from '../contacts/touch.ts';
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
/** A wedge shoots a ball out no more than this many times as fast as its walls push. */
const MOST_LEVERAGE = 4;

/** How much of an excess of overlap one tick pushes out. Both are in radii. */
export function pushOut(excess: number): number {
  return Math.min(Math.min(GENTLE + excess / SLOP, FIRM) * excess, SLOP);
}

/**
 * The share of that for a ball that is sunk between walls. One that has no direction free would only
 * sink further into one of them. If any direction is free, one along some wall is.
 */
export function firmnessAmong(touches: readonly Touch[]): number {
  const isFree = (x: number, y: number): boolean =>
    touches.every(({ nx, ny }) => nx * x + ny * y > -1e-6);
  if (!touches.some(({ nx, ny }) => isFree(-ny, nx) || isFree(ny, -nx))) return 0;
  const dots = touches.flatMap((a) => touches.map((b) => a.nx * b.nx + a.ny * b.ny));
  const opening = Math.sqrt(Math.max(1 + dots.reduce((a, b) => Math.min(a, b)), 0) / 2);
  return Math.min(MOST_LEVERAGE * opening, 1);
}

/**
 * Asks each contact that overlaps to part. The speeds add up from the foot of a pile to its top, so a
 * tall one would leap, land, sink and leap again. Gravity takes δ/2 a tick off the top's speed, and
 * n contacts with an excess of x are therefore held to √(xδ/2n) a tick, which it can brake in time.
 */
export function pushApart({ ticker }: WorldState, island: Island, contacts: Contacts): void {
  const { target, radius, firmness } = contacts;
  const tallness = Math.min(Math.max((island.height - LOW) / (TALL - LOW), 0), 1);
  const resting = RESTING_OVERLAP + tallness * (TALL_RESTING_OVERLAP - RESTING_OVERLAP);
  const braking = SLOP / (2 * island.height * tallness * tallness);
  for (const index of island.contacts) {
    const excess = contacts.overlap(index) - resting;
    if (excess <= 0) continue;
    const length =
      (firmness[index] as number) * Math.min(pushOut(excess), Math.sqrt(excess * braking));
    (target[index] as number) += (length * (radius[index] as number)) / ticker.step;
  }
}
