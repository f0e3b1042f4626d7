import type { Vec } from '../../types.ts';
import { NOISE, SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import type { Contacts } from './contacts.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';

/** The most by which one tick scales the speeds of an island to mend its energy. */
const MOST_MENDING = 0.02;

interface Drift extends Vec {
  readonly energy: number;
}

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

/** Does every wall that it touches face straight up or down? */
export function standsLevel(
  { gx, gy }: WorldState,
  island: Island,
  { wall }: Members,
  { second, nx, ny }: Contacts,
): boolean {
  const noise = NOISE * (Math.abs(gx) + Math.abs(gy));
  return island.contacts.every(
    (index) =>
      second[index] !== wall ||
      Math.abs((nx[index] as number) * gy - (ny[index] as number) * gx) <= noise,
  );
}

/** The velocity across gravity that a level island must keep, and the kinetic energy in that. */
function driftOf({ gx, gy }: WorldState, island: Island, { vx, vy, inverseMass }: Members): Drift {
  let mass = 0;
  let momentum = 0;
  for (const slot of island.isLevel ? island.slots : []) {
    mass += 1 / (inverseMass[slot] as number);
    momentum +=
      ((vx[slot] as number) * gy - (vy[slot] as number) * gx) / (inverseMass[slot] as number);
  }
  const share = momentum / (mass * (gx * gx + gy * gy)) || 0;
  return { x: share * gy, y: -share * gx, energy: (share * momentum) / 2 };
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
  const drift = driftOf(state, island, members);
  const kinetic = slots.reduce((sum, slot) => sum + members.kineticEnergy(slot), -drift.energy);
  const wanted = Math.sqrt(Math.max(1 + (before - energyOf(island, members)) / kinetic, 0)) || 0;
  const factor = Math.min(Math.max(wanted, 1 - MOST_MENDING), 1 + MOST_MENDING);
  let lift = 0;
  for (const slot of slots) {
    vx[slot] = drift.x + factor * ((vx[slot] as number) - drift.x);
    vy[slot] = drift.y + factor * ((vy[slot] as number) - drift.y);
    lift += (SLOP * (radius[slot] as number) * state.pull) / (inverseMass[slot] as number);
  }
  oweHalfStep(state, island, members);

  // Easing balls out of each other takes energy that they never had, and is not held against them.
  const rest = Math.max(before - energyOf(island, members), -lift);
  // A ball on a level floor could pay its debt only in momentum, so those that fall or rise take it.
  const weightOf = (slot: number): number =>
    island.isLevel
      ? (state.gx * (vx[slot] as number) + state.gy * (vy[slot] as number)) ** 2 /
        (inverseMass[slot] as number)
      : members.kineticEnergy(slot);
  const weights = slots.reduce((sum, slot) => sum + weightOf(slot), 0);
  for (const slot of slots)
    (owed[slot] as number) += rest * (weights > 0 ? weightOf(slot) / weights : 1 / slots.length);
}
