import { vec, type Scene } from '@carom/core';
import { heightIn } from '../bounds.ts';
import type { WorldReading } from '../naive/types.ts';
import { rosterOf } from '../roster.ts';

/** The sums over all balls at one moment. */
export interface Totals {
  readonly time: number;
  /** Of motion and of spin. */
  readonly kinetic: number;
  /** Kinetic and potential. Height counts from the lowest point of the starting scene. */
  readonly energy: number;
  /** As `energy`, with the height of each ball's underside, so that a ball at rest on the floor has none. */
  readonly energyAboveRest?: number;
  readonly momentumX: number;
  readonly momentumY: number;
}

const MOST_SAMPLES = 4096;

/** The totals of a run so far. In a long run, the older ones thin out. */
export class History {
  samples: Totals[] = [];
  readonly #scene: Scene;
  /** The potential of the origin. */
  readonly #floor: number;

  constructor(scene: Scene) {
    const zero = { x: 0, y: 0 };
    this.#scene = scene;
    this.#floor = vec.length(scene.gravity ?? zero) * heightIn(scene)(zero);
  }

  measure(world: WorldReading): Totals {
    const { gravity: { x: gx, y: gy } = { x: 0, y: 0 }, table } = this.#scene;
    let [kinetic, potential, resting, momentumX, momentumY] = [0, 0, 0, 0, 0];
    const [centers, velocities, spins] = [world.positions(), world.velocities(), world.spins()];
    rosterOf(world).forEach(({ mass = 1, radius, inertia = 0.4, turns = true }, index) => {
      const [x = 0, y = 0] = [velocities[2 * index], velocities[2 * index + 1]];
      const rim = ((spins[index] ?? 0) * radius * Math.PI) / 180;
      const roll = table?.rolling !== undefined && world.ball(index).roll;
      const turning = turns ? rim * rim + (roll ? vec.dot(roll, roll) : 0) : 0;
      kinetic += (mass * (x * x + y * y + inertia * turning)) / 2;
      potential +=
        mass * (this.#floor - gx * (centers[2 * index] ?? 0) - gy * (centers[2 * index + 1] ?? 0));
      resting += mass * radius;
      momentumX += mass * x;
      momentumY += mass * y;
    });
    const energy = kinetic + potential;
    const energyAboveRest = energy - resting * Math.hypot(gx, gy);
    return { time: world.time, kinetic, energy, energyAboveRest, momentumX, momentumY };
  }

  /** Keeps the present totals, unless this stretch has been run before. */
  sample(world: WorldReading): void {
    if (world.time <= (this.samples.at(-1)?.time ?? -1)) return;
    if (this.samples.push(this.measure(world)) <= MOST_SAMPLES) return;
    this.samples = this.samples.filter(
      (_, index) => index % 2 === 0 || index > MOST_SAMPLES * 0.75,
    );
  }
}
