import type { WorldState } from '../state/state.ts';
import { CREEPING, strikes } from './approach.ts';
import type { Contacts } from './contacts.ts';
import type { Members } from './members.ts';

/**
 * Marks the balls that may strike something before the next tick. The rest, which in a pile are
 * nearly all, need no forecast: on straight legs a gap never closes faster than it does at first.
 */
export function markApproaches({ ticker }: WorldState, members: Members, contacts: Contacts): void {
  const { vx, vy, ballRange, wallRange, mayMeetBall, mayMeetWall } = members;
  const { first, second, nx, ny, gap, radius, restitution } = contacts;
  const { step } = ticker;
  for (let index = 0; index < contacts.count; index++) {
    const a = first[index] as number;
    const b = second[index] as number;
    const closing =
      ((vx[b] as number) - (vx[a] as number)) * (nx[index] as number) +
      ((vy[b] as number) - (vy[a] as number)) * (ny[index] as number);
    const size = radius[index] as number;
    if (closing * step <= CREEPING * size) continue;
    const room = (gap[index] as number) / size;
    if (strikes(room, (closing * step) / size, 1, restitution[index] as number))
      (b === members.wall ? mayMeetWall : mayMeetBall)[a] = 1;
  }
  for (const slot of ticker.members) {
    const speed2 = (vx[slot] as number) ** 2 + (vy[slot] as number) ** 2;
    if (speed2 * step * step > (ballRange[slot] as number) ** 2) mayMeetBall[slot] = 1;
    if (speed2 * step * step > (wallRange[slot] as number) ** 2) mayMeetWall[slot] = 1;
  }
}
