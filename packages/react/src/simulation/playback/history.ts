import type { Scene } from '@carom/core';
import { sceneBounds } from '../bounds.ts';
import type { WorldReading } from '../naive/types.ts';

/** The sums over all balls at one moment. */
export interface Totals {
  readonly time: number;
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
  readonly #buffer: Float64Array;

  constructor(scene: Scene) {
    const { x: gx, y: gy } = scene.gravity ?? { x: 0, y: 0 };
    const { x, y, width, height } = sceneBounds(scene);
    this.#scene = scene;
    this.#floor = gx * (gx > 0 ? x + width : x) + gy * (gy > 0 ? y + height : y);
    this.#buffer = new Float64Array(2 * scene.balls.length);
  }

  measure(world: WorldReading): Totals {
    const { balls, gravity } = this.#scene;
    let [kinetic, potential, momentumX, momentumY] = [0, 0, 0, 0];
    const pairs = world.velocities(this.#buffer);
    for (let index = 0; index < balls.length; index++) {
      const mass = balls[index]?.mass ?? 1;
      const x = pairs[2 * index] ?? 0;
      const y = pairs[2 * index + 1] ?? 0;
      kinetic += (mass * (x * x + y * y)) / 2;
      momentumX += mass * x;
      momentumY += mass * y;
    }
    if (gravity) {
      world.positions(pairs);
      balls.forEach(({ mass = 1 }, index) => {
        const fallen =
          gravity.x * (pairs[2 * index] ?? 0) + gravity.y * (pairs[2 * index + 1] ?? 0);
        potential += mass * (this.#floor - fallen);
      });
    }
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
