import { DEEP_OVERLAP, SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import type { Contacts } from './contacts.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';
import { MEMORY } from './memory.ts';

/** A push that changes a speed by less than this share of δ a tick is no load. */
const NO_LOAD = 1e-4;

/** Notes which contacts push, and which balls that holds or grips. Says whether any ball bears on another. */
export function noteLoads(
  { ticker }: WorldState,
  island: Island,
  { isHeld, isGripped, inverseMass, wall }: Members,
  { first, second, push, idle, friction, radius, gap }: Contacts,
): boolean {
  const least = (NO_LOAD * SLOP) / ticker.step;
  const memory = island.isLossless ? 1 : MEMORY;
  let isLoaded = false;
  for (const index of island.contacts) {
    const a = first[index] as number;
    const b = second[index] as number;
    const size = radius[index] as number;
    const speed =
      (push[index] as number) * ((inverseMass[a] as number) + (inverseMass[b] as number));
    const pushes = speed > least * size;
    const ticks = (idle[index] = pushes ? 0 : Math.min((idle[index] as number) + 1, MEMORY));
    if ((friction[index] as number) > 0 && ticks < MEMORY) isGripped[a] = isGripped[b] = 1;
    if (b !== wall && (ticks < memory || (gap[index] as number) < -DEEP_OVERLAP * size)) {
      isHeld[a] = isHeld[b] = 1;
      isLoaded = true;
    }
  }
  return isLoaded;
}
