import { SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';

/** A small island may have many sweeps for the cost of a few of a large one. */
const SWEEP_BUDGET = 1500;
const FEWEST_SWEEPS = 6;
const MOST_SWEEPS = 400;
/** From this depth on, each δ more of overlap earns so many times the sweeps, up to the most. */
const SINKING = 0.003;
const GAIN_PER_SLOP = 5;
const MOST_GAIN = 6;
/** An island slower than this share of √(gr) gets so many times the sweeps, or it would tremble and never sleep. */
const CALM = 0.03;
const CALM_GAIN = 6;

/**
 * How many sweeps an island may have. One that flows needs few, since each tick starts from the
 * impulses of the last. They are spent where it is sinking, or coming to rest.
 */
export function sweepsFor({ pull, table }: WorldState, island: Island, members: Members): number {
  const { slots, contacts, depth, isLossless } = island;
  let squares = 0;
  let radii = 0;
  for (const slot of slots) {
    squares += (members.oldVx[slot] as number) ** 2 + (members.oldVy[slot] as number) ** 2;
    radii += members.radius[slot] as number;
  }
  const usual = Math.max(SWEEP_BUDGET / contacts.length, FEWEST_SWEEPS);
  const needsCare = isLossless || table !== null || squares < CALM * CALM * pull * radii;
  const gain = Math.min(1 + (GAIN_PER_SLOP * Math.max(depth - SINKING, 0)) / SLOP, MOST_GAIN);
  return Math.min(usual * Math.max(gain, needsCare ? CALM_GAIN : 1), MOST_SWEEPS);
}
