import { SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import type { Contacts } from './contacts.ts';

/** A contact counts as loaded for this many ticks after it last pushed. */
export const MEMORY: number = 8;

// A record in `Membership.contacts`. The forces are the impulses over the length of their tick.
const OTHER = 0;
const NX = 1;
const NY = 2;
const FORCE = 3;
const TANGENT_FORCE = 4;
const TORQUE = 5;
const IDLE = 6;
const LEAST_OVERLAP = 7;
const EASING_SPEED = 8;
const RECORD = 9;

/** In place of the other ball's slot, and of the easing speed. */
const WALL = -1;
const RECALLED = -2;
const NOT_EASING = -1;
/** A wall's contact passes from piece to piece. It is known by a normal whose dot product reaches this. */
const SAME_CONTACT = 0.95;
const SAME_DIRECTION = 0.99;

/** Fills in what the last tick left of a contact, from the records of its first ball. */
export function recall(
  contacts: Contacts,
  index: number,
  isWall: boolean,
  records: number[],
  { ticker }: WorldState,
): void {
  const { push, drag, torque } = contacts;
  const other = isWall ? WALL : contacts.second[index];
  const overlap = contacts.overlap(index);
  for (let at = 0; at < records.length; at += RECORD) {
    if (records[at + OTHER] !== other) continue;
    if (isWall) {
      const alike =
        (records[at + NX] as number) * (contacts.nx[index] as number) +
        (records[at + NY] as number) * (contacts.ny[index] as number);
      if (alike < SAME_CONTACT) continue;
      records[at + OTHER] = RECALLED;
    }
    push[index] = (records[at + FORCE] as number) * ticker.step;
    drag[index] = (records[at + TANGENT_FORCE] as number) * ticker.step;
    torque[index] = (records[at + TORQUE] as number) * ticker.step;
    contacts.idle[index] = records[at + IDLE] as number;
    contacts.leastOverlap[index] = Math.min(records[at + LEAST_OVERLAP] as number, overlap);
    contacts.isEasing[index] = +(records[at + EASING_SPEED] !== NOT_EASING);
    contacts.easingSpeed[index] = records[at + EASING_SPEED] as number;
    return;
  }
  push[index] = drag[index] = torque[index] = 0;
  contacts.idle[index] = MEMORY;
  contacts.leastOverlap[index] = overlap;
  contacts.isEasing[index] = +(overlap > 2 * SLOP);
  contacts.easingSpeed[index] = 0;
}

/** Did a ball have a wall with this normal at the last tick? A ball in that direction is behind it. */
export function recallsWall(records: readonly number[], nx: number, ny: number): boolean {
  // Walls come first.
  for (let at = 0; at < records.length && (records[at + OTHER] as number) < 0; at += RECORD) {
    const alike = (records[at + NX] as number) * nx + (records[at + NY] as number) * ny;
    if (alike > SAME_DIRECTION) return true;
  }
  return false;
}

/** Gives each ball of the islands the records of its solved contacts, in place of the old. */
export function remember(contacts: Contacts, wall: number, { balls, ticker }: WorldState): void {
  const { first, second, push, drag, torque } = contacts;
  const rate = 1 / ticker.step;
  let index = 0;
  for (const slot of ticker.members) {
    const records = balls.body(slot).membership?.contacts ?? [];
    let at = 0;
    for (; index < contacts.count && first[index] === slot; index++) {
      if (contacts.isSolved[index] === 0) continue;
      records[at + OTHER] = second[index] === wall ? WALL : (second[index] as number);
      records[at + NX] = contacts.nx[index] as number;
      records[at + NY] = contacts.ny[index] as number;
      records[at + FORCE] = (push[index] as number) * rate;
      records[at + TANGENT_FORCE] = (drag[index] as number) * rate;
      records[at + TORQUE] = (torque[index] as number) * rate;
      records[at + IDLE] = contacts.idle[index] as number;
      records[at + LEAST_OVERLAP] = contacts.leastOverlap[index] as number;
      records[at + EASING_SPEED] =
        contacts.isEasing[index] === 1 ? (contacts.easingSpeed[index] as number) : NOT_EASING;
      at += RECORD;
    }
    while (records.length > at) records.pop();
  }
}
