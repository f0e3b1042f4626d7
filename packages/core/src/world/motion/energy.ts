import { ROW } from '../state/balls.ts';
import type { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';

// A ball's `owed` is energy that is its own but that its leg's speed does not show. It has two sources.
//
// A leg in an island is straight and steady, so the work of gravity along it is owed until the next
// tick. Readings add it, or a ball's energy would go up and down like the teeth of a saw.
//
// And where nothing is lossy, nothing may be lost. The hop that a ride swallows, and whatever a tick
// gains or loses, is owed until the ball is quick enough to take it unnoticed.

/** A debt is paid once it is no more than this share of the kinetic energy. */
const UNNOTICED = 1 / 4;
/** A reading never more than doubles a speed. That is reached on the first tick from rest. */
const MOST_FACTOR = 2;

export function kineticEnergy({ vx, vy, body }: Leg): number {
  return (vx * vx + vy * vy) / (2 * body.material.inverseMass);
}

/** What a ball in an island is owed at this time. */
export function owedAt({ balls, gx, gy }: WorldState, slot: number, time: number): number {
  const { owed, material } = balls.body(slot);
  const power =
    gx * (balls.paths[ROW * slot + 2] as number) + gy * (balls.paths[ROW * slot + 3] as number);
  return owed + (power * (time - balls.legStart(slot))) / material.inverseMass;
}

/** Changes a ball's speed to show this much more energy, as far as it can. */
export function showEnergy(leg: Leg, energy: number): void {
  if (energy === 0) return;
  const factor = Math.min(Math.sqrt(Math.max(1 + energy / kineticEnergy(leg), 0)), MOST_FACTOR);
  leg.vx *= factor;
  leg.vy *= factor;
}

/** Pays what it can into the speed along gravity, which leaves level momentum alone. Returns the rest. */
export function payAlongGravity(leg: Leg, energy: number, { gx, gy }: WorldState): number {
  const share = (leg.vx * gx + leg.vy * gy) / (gx * gx + gy * gy);
  const kinetic = (share * share * (gx * gx + gy * gy)) / (2 * leg.body.material.inverseMass);
  if (!(kinetic > 0)) return energy;
  const shown = Math.min(Math.max(energy, -kinetic), (MOST_FACTOR ** 2 - 1) * kinetic);
  const gain = share * (Math.sqrt(1 + shown / kinetic) - 1);
  leg.vx += gain * gx;
  leg.vy += gain * gy;
  return energy - shown;
}

export function repay(leg: Leg): void {
  const { body } = leg;
  if (body.owed === 0 || Math.abs(body.owed) > UNNOTICED * kineticEnergy(leg)) return;
  showEnergy(leg, body.owed);
  body.owed = 0;
}
