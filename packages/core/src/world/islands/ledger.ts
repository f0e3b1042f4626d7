import { SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';

/** The most by which one tick scales the speeds of an island to mend its energy. */
const MOST_MENDING = 0.02;

/** Kinetic and owed together. */
export function energyOf({ slots }: Island, members: Members): number {
  const { owed } = members;
  return slots.reduce((sum, slot) => sum + members.kineticEnergy(slot) + (owed[slot] as number), 0);
}

/** A leg's speed is that of its middle, so at its start the ball lacks half of gravity's work. */
export function oweHalfStep(state: WorldState, { slots }: Island, members: Members): void {
  const { gx, gy, ticker } = state;
  const { vx, vy, owed, inverseMass } = members;
  for (const slot of slots) {
    const power = gx * (vx[slot] as number) + gy * (vy[slot] as number);
    owed[slot] = (-0.5 * ticker.step * power) / (inverseMass[slot] as number);
  }
}

/** Gives a lossless island the energy that it had before the tick: as speed if it can, else as a debt. */
export function restoreEnergy(
  state: WorldState,
  island: Island,
  members: Members,
  before: number,
): void {
  const { slots } = island;
  const { vx, vy, owed, radius, inverseMass } = members;
  const kinetic = slots.reduce((sum, slot) => sum + members.kineticEnergy(slot), 0);
  const wanted = Math.sqrt(Math.max(1 + (before - energyOf(island, members)) / kinetic, 0)) || 0;
  const factor = Math.min(Math.max(wanted, 1 - MOST_MENDING), 1 + MOST_MENDING);
  let lift = 0;
  for (const slot of slots) {
    (vx[slot] as number) *= factor;
    (vy[slot] as number) *= factor;
    lift += (SLOP * (radius[slot] as number) * state.pull) / (inverseMass[slot] as number);
  }
  oweHalfStep(state, island, members);

  // Easing balls out of each other takes energy that they never had, and is not held against them.
  const rest = Math.max(before - energyOf(island, members), -lift);
  for (const slot of slots) {
    const share = members.kineticEnergy(slot) / (kinetic * factor * factor);
    (owed[slot] as number) += rest * (kinetic > 0 ? share : 1 / slots.length);
  }
}
