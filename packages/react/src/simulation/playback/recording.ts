import type { Impact, Scene, SensorEvent } from '@carom/core';
import { isStill } from '../walls.ts';
import { Checkpoints, type Run } from './checkpoints.ts';
import { History } from './history.ts';
import { IMPACT_SECONDS, Traces } from './traces.ts';

/** Trails and plots take this many samples in a second of the world's time. */
const SAMPLE_RATE = 30;
/** So few that the deadline is looked at several times a millisecond. */
export const SLICE = { maxEvents: 100 };

/** Where `runTo` got. */
export interface Progress {
  readonly done: boolean;
  /** Those it stopped at, if it was asked to. */
  readonly impacts?: readonly Impact[];
}

/** A world that remembers its way, so that it can go back to any moment of it. */
export class Recording {
  world: Run;
  traces: Traces;
  /** The furthest time so far. */
  reached = 0;
  /** A ball that has no valid motion. */
  jammed: number | null = null;
  trailSeconds = 0;
  onImpact: ((impact: Impact) => void) | undefined;
  onSensor: ((event: SensorEvent) => void) | undefined;
  readonly history: History;
  readonly #checkpoints: Checkpoints;
  readonly #now: () => number;
  #nextSample = 0;
  /** It is the same on every pass, so it outlasts a rewind. */
  #lastStop: number | null = null;

  constructor(scene: Scene, start: Run, now: () => number) {
    this.#now = now;
    this.#checkpoints = new Checkpoints(start);
    this.history = new History(scene);
    this.world = start;
    this.traces = new Traces();
    this.#lastStop = isStill(start) ? 0 : null;
    this.#restore(start);
  }

  /** The time since which nothing has moved, once the run has begun. Otherwise null. */
  get restedAt(): number | null {
    const { world } = this;
    return world.time > 0 && isStill(world) ? (this.#lastStop ?? world.time) : null;
  }

  #restore(checkpoint: Run): void {
    this.traces = new Traces();
    const world: Run = checkpoint.clone({
      onImpact: (impact) => {
        if (world !== this.world) return;
        this.traces.note(world, impact);
        this.onImpact?.(impact);
      },
      onSensor: (event) => world === this.world && this.onSensor?.(event),
      onRest: (time) => (this.#lastStop = time),
    });
    this.world = world;
    this.jammed = null;
    this.#nextSample = Math.floor(checkpoint.time * SAMPLE_RATE);
    this.#sample();
  }

  #sample(): void {
    this.traces.sample(this.world, this.trailSeconds);
    this.history.sample(this.world);
    this.#nextSample += 1;
  }

  /** Jumps to where `runTo(time)` has least to do, yet early enough to lay the trails again. */
  prepare(time: number): void {
    const checkpoint = this.#checkpoints.before(time - Math.max(this.trailSeconds, IMPACT_SECONDS));
    if (time < this.world.time || time === 0 || checkpoint.time > this.world.time)
      this.#restore(checkpoint);
  }

  /** Advances until `time`, a jam or the deadline, or with `stops` the first impacts. */
  runTo(time: number, deadline: number, stops: boolean = false): Progress {
    const began = this.#now();
    try {
      do {
        const { world } = this;
        const sampleAt = this.#nextSample / SAMPLE_RATE;
        const seconds = Math.max(0, Math.min(time, sampleAt) - world.time);
        const { status, ball, impacts } = stops
          ? world.advanceToImpact(seconds, SLICE)
          : { ...world.advance(seconds, SLICE), impacts: [] };
        if (status === 'jammed') this.jammed = ball ?? 0;
        // An `onImpact` may have rewound the run.
        if (status === 'jammed' || impacts.length > 0 || world !== this.world)
          return { done: true, impacts };
        if (status === 'budget') continue;
        if (sampleAt <= time) this.#sample();
        if (sampleAt >= time) return { done: true };
      } while (this.#now() < deadline);
      return { done: false };
    } finally {
      if (this.world.time > this.reached) {
        this.reached = this.world.time;
        this.#checkpoints.offer(this.world, this.#now() - began);
      }
    }
  }
}
