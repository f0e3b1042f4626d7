import { kineticEnergy, workOver } from '../motion/energy.ts';
import { SLOP } from '../scales.ts';
import type { WorldState } from '../state/state.ts';
import type { Island } from './island.ts';

/** The most by which one tick scales the speeds of an island to mend its energy. */
const MOST_MENDING = 0.02;

/** Kinetic and owed together. */
export function energyOf({ members }: Island): number {
  return members.reduce((sum, ball) => sum + kineticEnergy(ball) + ball.body.owed, 0);
}

/** A leg's speed is that of its middle, so at its start the ball lacks half of gravity's work. */
export function oweHalfStep({ gx, gy, ticker }: WorldState, { members }: Island): void {
  for (const ball of members) ball.body.owed = workOver(ball, gx, gy, -ticker.step / 2);
}

/** Gives a lossless island the energy that it had before the tick: as speed if it can, else as a debt. */
export function restoreEnergy(state: WorldState, island: Island, before: number): void {
  const { members } = island;
  const kinetic = members.reduce((sum, ball) => sum + kineticEnergy(ball), 0);
  const wanted = Math.sqrt(Math.max(1 + (before - energyOf(island)) / kinetic, 0)) || 0;
  const factor = Math.min(Math.max(wanted, 1 - MOST_MENDING), 1 + MOST_MENDING);
  for (const ball of members) {
    ball.vx *= factor;
    ball.vy *= factor;
  }
  oweHalfStep(state, island);

  // Easing balls out of each other takes energy that they never had, and is not held against them.
  const lift = members.reduce(
    (sum, { body, radius }) => sum + (SLOP * radius * state.pull) / body.material.inverseMass,
    0,
  );
  const rest = Math.max(before - energyOf(island), -lift);
  for (const ball of members) {
    ball.body.owed +=
      rest * (kinetic > 0 ? kineticEnergy(ball) / (kinetic * factor * factor) : 1 / members.length);
  }
}
