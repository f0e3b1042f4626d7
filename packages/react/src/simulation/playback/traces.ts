import type { Impact, Vec } from '@carom/core';
import type { WorldReading } from '../naive/types.ts';
import { rosterOf } from '../roster.ts';

/** A place that a ball's centre has been. */
export interface TrailPoint extends Vec {
  readonly time: number;
  /** With which the ball left it. */
  readonly velocity?: Vec;
}

/** How long an impact's normal stays in the picture. */
export const IMPACT_SECONDS = 0.5;
const MOST_IMPACTS = 16;
const MOST_TRAILED_BALLS = 100;
const MOST_TRAIL_POINTS = 1000;

/** What a run leaves behind it for a while: trails, and its latest impacts. */
export class Traces {
  readonly impacts: Impact[] = [];
  #trails: TrailPoint[][] = [];
  #ids: (string | undefined)[] = [];
  #revision: number | null = null;

  /** One for each ball, or in a crowd for the first alone. When balls come and go, a trail follows an id. */
  trailsIn(world: WorldReading): TrailPoint[][] {
    if (world.ballRevision === this.#revision) return this.#trails;
    this.#revision = world.ballRevision;
    const balls = world.ballCount > MOST_TRAILED_BALLS ? [world.ball(0)] : rosterOf(world);
    const shifted = balls.length < this.#ids.length;
    this.#trails = balls.map(({ id }, index) => {
      const was = id !== undefined ? this.#ids.indexOf(id) : shifted ? -1 : index;
      return this.#trails[was] ?? [];
    });
    this.#ids = balls.map(({ id }) => id);
    return this.#trails;
  }

  #mark(world: WorldReading, index: number): void {
    const trail = this.trailsIn(world)[index];
    if (!trail) return;
    const {
      center: { x, y },
      velocity,
    } = world.ball(index);
    if (trail.push({ x, y, time: world.time, velocity }) > MOST_TRAIL_POINTS) trail.shift();
  }

  /** Marks every trail, and forgets what is older than `seconds`. */
  sample(world: WorldReading, seconds: number): void {
    this.trailsIn(world).forEach((trail, index) => {
      this.#mark(world, index);
      while ((trail[1]?.time ?? Infinity) < world.time - seconds) trail.shift();
    });
  }

  /** A trail gets a point at each impact, or it would cut the corner. */
  note(world: WorldReading, impact: Impact): void {
    this.#mark(world, impact.ball);
    if (impact.other.kind === 'ball') this.#mark(world, impact.other.index);
    if (this.impacts.push(impact) > MOST_IMPACTS) this.impacts.shift();
  }
}
