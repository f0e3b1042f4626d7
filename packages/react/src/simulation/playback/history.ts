import { vec, type Scene } from '@carom/core';
import { sceneBounds } from '../bounds.ts';
import type { WorldReading } from '../naive/types.ts';
import { rosterOf } from '../roster.ts';

/** The sums over all balls at one moment. */
export interface Totals {
  readonly time: number;
  /** Of motion and of spin. */
  readonly kinetic: number;
  /** Kinetic and potential. Height counts from the lowest point of the starting scene. */
  readonly energy: number;
  readonly momentumX: number;
  readonly momentumY: number;
}

const MOST_SAMPLES = 4096;

/** The totals of a run so far. In a long run, the older ones thin out. */
export class History {
  samples: Totals[] = [];
  readonly #scene: Scene;
  readonly #floor: number;

  constructor(scene: Scene) {
    const { x: gx, y: gy } = scene.gravity ?? { x: 0, y: 0 };
    const { x, y, width, height } = sceneBounds(scene);
    this.#scene = scene;
    this.#floor = gx * (gx > 0 ? x + width : x) + gy * (gy > 0 ? y + height : y);
  }

  measure(world: WorldReading): Totals {
    const { gravity: { x: gx, y: gy } = { x: 0, y: 0 }, table } = this.#scene;
    let [kinetic, potential, momentumX, momentumY] = [0, 0, 0, 0];
    const [centers, velocities, spins] = [world.positions(), world.velocities(), world.spins()];
    rosterOf(world).forEach(({ mass = 1, radius, inertia = 0.4, turns = true }, index) => {
      const [x = 0, y = 0] = [velocities[2 * index], velocities[2 * index + 1]];
      const rim = ((spins[index] ?? 0) * radius * Math.PI) / 180;
      const roll = table?.rolling !== undefined && world.ball(index).roll;
      const turning = turns ? rim * rim + (roll ? vec.dot(roll, roll) : 0) : 0;
      kinetic += (mass * (x * x + y * y + inertia * turning)) / 2;
      potential +=
        mass * (this.#floor - gx * (centers[2 * index] ?? 0) - gy * (centers[2 * index + 1] ?? 0));
      momentumX += mass * x;
      momentumY += mass * y;
    });
    return { time: world.time, kinetic, energy: kinetic + potential, momentumX, momentumY };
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
