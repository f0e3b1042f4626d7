import {
  createWorld,
  type Impact,
  type Scene,
  type SensorEvent,
  type World,
  type WorldOptions,
} from '@carom/core';
import { createNaiveWorld } from '../../simulation/naive/naive-world.ts';
import { SLICE } from '../../simulation/playback/recording.ts';
import { tagged } from '../../simulation/roster.ts';

/** Called at time 0, and every so many seconds after it. */
export interface Clock {
  readonly every: number;
  readonly tick: (world: World, time: number) => void;
}

export interface Watch {
  /** With one, the run tests once a frame. */
  readonly frameRate?: number;
  readonly clocks?: readonly Clock[];
  /** The impacts of one moment. `before` gives the world as it was an instant earlier. */
  readonly onImpacts?: (impacts: readonly Impact[], after: World, before: () => World) => void;
  readonly onSensor?: (event: SensorEvent, world: World) => void;
}

/** The instant before an impact, as a share of the time: a few hundred roundings of the clock. */
const INSTANT = 1e-13;

/**
 * Runs a scene for those who measure it, stopping at each tick and each impact. A world's state
 * does not depend on where it is stopped, so this is the run that is on screen, bit for bit.
 */
export class Tracker {
  readonly world: World;
  jammed = false;
  readonly #watch: Watch;
  readonly #clocks: (Clock & { count: number })[];
  readonly #create: (options?: WorldOptions) => World;
  /** A world reports an impact when it is over, so a second one follows behind. */
  #follower: World | undefined;

  constructor(scene: Scene, watch: Watch) {
    const { frameRate } = watch;
    this.#create = (options) =>
      frameRate === undefined
        ? createWorld(tagged(scene), options)
        : createNaiveWorld(tagged(scene), { ...options, frameRate });
    this.#watch = watch;
    this.#clocks = (watch.clocks ?? []).map((clock) => ({ ...clock, count: 0 }));
    this.world = this.#create({ onSensor: (event) => watch.onSensor?.(event, this.world) });
  }

  readonly #before = (): World => {
    const follower = (this.#follower ??= this.#create());
    const time = this.world.time - INSTANT * Math.max(1, this.world.time);
    while (time > follower.time && follower.advance(time - follower.time).status === 'budget');
    return follower;
  };

  /** Goes on until `time` or a jam, and says so, unless `performance.now()` passes the deadline first. */
  runTo(time: number, deadline: number = Infinity): boolean {
    const { world } = this;
    // Three tenths is a hair more than 0.3.
    const due = ({ every, count }: Clock & { count: number }): number =>
      Number((every * count).toPrecision(14));
    while (!this.jammed) {
      const next = Math.min(time, ...this.#clocks.map(due));
      const { status, impacts } = world.advanceToImpact(Math.max(0, next - world.time), SLICE);
      this.jammed = status === 'jammed';
      if (impacts.length > 0) this.#watch.onImpacts?.(impacts, world, this.#before);
      else if (status === 'complete') {
        for (const clock of this.#clocks.filter((one) => due(one) <= next)) {
          clock.tick(world, next);
          clock.count += 1;
        }
        if (next >= time) break;
      }
      if (performance.now() > deadline) return false;
    }
    return true;
  }
}
