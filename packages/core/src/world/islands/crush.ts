import { SLOP } from '../scales.ts';
import { MEETS_WALL } from '../state/forecast.ts';
import type { WorldState } from '../state/state.ts';
import type { Contacts } from './contacts.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';

/** In radii: a moving wall that has pressed a ball this much deeper is crushing it. */
const CRUSHED = 0.05;
/** From this depth on, it is worth asking whether a small island has any way out. */
const SQUEEZED = SLOP / 2;
const SMALL_ISLAND = 100;
/** A ball this much wider than the gap between two facing walls cannot be eased out of either. */
const TOO_WIDE = 8 * SLOP;
/** Balls that a moving wall has put under this much strain will never let the next tick come. */
const HOPELESS = 32;

/** A wall that pushes so many times harder than moving the whole pile would take has met a lock. */
const LOCKED = 2;
/** Until a pile has sunk this deep, its chains of force may yet buckle. */
const UNYIELDING = 1.8 * SLOP;

/** The exact, costly test. */
export interface Judge {
  hasNoWayOut(slot: number): boolean;
}

function pins(contacts: Contacts, a: number, b: number): boolean {
  const { first, nx, ny } = contacts;
  if (first[a] !== first[b] || contacts.overlap(a) + contacts.overlap(b) <= TOO_WIDE) return false;
  return (nx[a] as number) * (nx[b] as number) + (ny[a] as number) * (ny[b] as number) < -1 + 1e-6;
}

/**
 * Between ticks, for a ball that has just had an impact. A wall that crushes a pile sets off impacts
 * without end, so the pile is judged each time that their number has doubled.
 */
export function isCrushed(
  { balls, walls, ticker }: WorldState,
  slot: number,
  judge: Judge,
): boolean {
  if (ticker.strain < Math.max(2 * ticker.strainChecked, 1)) return false;
  const { kind, other } = balls.body(slot);
  if (kind !== MEETS_WALL || !walls.at(other).course) return false;
  ticker.strainChecked = ticker.strain;
  return ticker.strain >= HOPELESS || judge.hasNoWayOut(slot);
}

/** At a tick: the slot of a ball that has no valid motion, or −1. */
export function findCrushed(
  island: Island,
  { wall }: Members,
  contacts: Contacts,
  judge: Judge,
): number {
  const { first, second, leastOverlap } = contacts;
  let slot = -1;
  let deepest = SQUEEZED;
  let lastWall = -1;
  for (const index of island.contacts) {
    const sunk = island.isDriven ? contacts.overlap(index) - (leastOverlap[index] as number) : 0;
    if (sunk > deepest) {
      deepest = sunk;
      slot = first[index] as number;
    }
    if (second[index] !== wall) continue;
    if (lastWall >= 0 && pins(contacts, lastWall, index)) return first[index] as number;
    lastWall = index;
  }
  if (slot < 0 || deepest > CRUSHED) return slot;
  return island.slots.length <= SMALL_ISLAND && judge.hasNoWayOut(slot) ? slot : -1;
}

/**
 * Once an island is solved: the slot of the ball that a wall pushes hardest, if the island is locked,
 * or −1. Friction can lock a pile that would have a way out without it. Then its balls sink, while
 * the wall's impulses grow without bound.
 */
export function findLocked(
  { pull, ticker }: WorldState,
  island: Island,
  { inverseMass, oldVx, oldVy }: Members,
  { first, push, wallSpeed }: Contacts,
): number {
  if (!island.isDriven || island.depth <= UNYIELDING) return -1;
  let slot = -1;
  let work = 0;
  let most = 0;
  let quickestWall = 0;
  for (const index of island.contacts) {
    const own = (push[index] as number) * (wallSpeed[index] as number);
    if (own > most) [most, slot] = [own, first[index] as number];
    work += own;
    quickestWall = Math.max(quickestWall, wallSpeed[index] as number);
  }
  let needed = 0;
  for (const ball of island.slots) {
    const speed = Math.abs(oldVx[ball] as number) + Math.abs(oldVy[ball] as number);
    needed += (Math.max(speed, quickestWall) + pull * ticker.step) / (inverseMass[ball] as number);
  }
  return work > LOCKED * needed * quickestWall ? slot : -1;
}
