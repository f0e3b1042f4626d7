import { SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import { DEEPEST } from './approach.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';

/** A small island may have many sweeps for the cost of a few of a large one. */
const SWEEP_BUDGET = 1000;
const FEWEST_SWEEPS = 6;
const MOST_SWEEPS = 400;
/** From this depth on, each δ more of overlap earns so many times the sweeps, up to the most. */
const SINKING = 0.003;
const GAIN_PER_SLOP = 5;
const MOST_GAIN = 3;
/** Past the depth that impacts defend, each δ multiplies them by this much: sweeps cost far less than those. */
const URGENCY = 120;
/** An island slower than this share of √(gr) gets so many times the sweeps, or it would tremble and never sleep. */
const CALM = 0.03;
const CALM_GAIN = 4;
/** A slender island gets the cube of its height over this many times its balls: 400 for a column of 90. */
const SLENDER = 20;

/** The solver stops at this share of δ a tick, or at the second where energy has to be kept. */
const TOLERANCE = 1 / 100;
const LOSSLESS_TOLERANCE = 1e-6;
/** What each contact leaves undone adds up, so an island of more balls in height than this needs less. */
const LOW = 4;

/** How hard the solver works on an island. Refilled, not reallocated. */
export class Effort {
  sweeps = 0;
  /** It stops sooner once no sweep changes a speed by more than this. */
  tolerance = 0;

  /**
   * An island that flows needs few sweeps, since each tick starts from the impulses of the last.
   * They are spent where it is sinking, or coming to rest, or where a load has far to go.
   */
  choose({ pull, table, ticker }: WorldState, island: Island, members: Members): void {
    const { slots, contacts, depth, height, isLossless } = island;
    let squares = 0;
    let radii = 0;
    let least = Infinity;
    for (const slot of slots) {
      squares += (members.oldVx[slot] as number) ** 2 + (members.oldVy[slot] as number) ** 2;
      radii += members.radius[slot] as number;
      least = Math.min(least, members.radius[slot] as number);
    }
    const usual = Math.max(SWEEP_BUDGET / contacts.length, FEWEST_SWEEPS);
    const needsCare = isLossless || table !== null || squares < CALM * CALM * pull * radii;
    const gain = Math.min(1 + (GAIN_PER_SLOP * Math.max(depth - SINKING, 0)) / SLOP, MOST_GAIN);
    const urgency = 1 + (URGENCY * Math.max(depth - DEEPEST, 0)) / SLOP;
    const forHeight = (height * height * Math.min(height / slots.length, 1)) / SLENDER;
    const wanted = Math.max(usual * Math.max(gain * urgency, needsCare ? CALM_GAIN : 1), forHeight);
    this.sweeps = Math.min(wanted, MOST_SWEEPS);
    const share = isLossless ? LOSSLESS_TOLERANCE : TOLERANCE / Math.max(height / LOW, 1);
    this.tolerance = (share * SLOP * least) / ticker.step;
  }
}
