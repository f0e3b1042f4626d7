import type { Touch } from '../contacts/touch.ts';
import { SLOP } from '../scales.ts';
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

function pins(contacts: Contacts, a: number, b: number): boolean {
  const { first, nx, ny } = contacts;
  if (first[a] !== first[b] || contacts.overlap(a) + contacts.overlap(b) <= TOO_WIDE) return false;
  return (nx[a] as number) * (nx[b] as number) + (ny[a] as number) * (ny[b] as number) < -1 + 1e-6;
}

/** Does every direction lead into one of these walls? If any is free, one along some wall is. */
export function isCaged(touches: readonly Touch[]): boolean {
  const isFree = (x: number, y: number): boolean =>
    touches.every(({ nx, ny }) => nx * x + ny * y > -1e-6);
  return !touches.some(({ nx, ny }) => isFree(-ny, nx) || isFree(ny, -nx));
}

/** The slot of a ball that has no valid motion, or −1. `hasNoWayOut` is the exact, costly test. */
export function findCrushed(
  island: Island,
  { wall }: Members,
  contacts: Contacts,
  judge: { hasNoWayOut(slot: number): boolean },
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
