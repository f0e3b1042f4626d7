import {
  createWorld,
  restoreWorld,
  type Advance,
  type Scene,
  type World,
  type WorldOptions,
} from '@carom/core';
import { attempt } from '../../attempt.ts';
import { createNaiveWorld } from '../naive/naive-world.ts';
import { frameOf } from '../playback/frame.ts';
import { History } from '../playback/history.ts';
import { workFor } from '../playback/playback.ts';
import { SLICE } from '../playback/recording.ts';
import { Signal } from '../playback/signal.ts';
import { Traces } from '../playback/traces.ts';
import type { WorldFrame } from '../types.ts';
import { isStill } from '../walls.ts';
import type { Game, GameOptions } from './types.ts';
import { watchedWorld } from './watched-world.ts';

/** What changes now and then, and so is worth a render. */
export interface Standing extends Pick<Game, 'start' | 'atRest' | 'jammed' | 'error'> {
  /** Whether frames would change nothing. */
  readonly idle: boolean;
}

const EMPTY: Scene = { version: 1, balls: [], obstacles: [] };

/** One game's world and its frames, outside React. */
export class Session {
  standing: Standing = { start: EMPTY, atRest: true, jammed: null, error: null, idle: true };
  #options: GameOptions = {};
  readonly frames: Signal = new Signal();
  readonly changes: Signal = new Signal();
  #current: World = createWorld(EMPTY);
  #traces = new Traces();
  #history = new History(EMPTY);
  #ticking = false;
  #noticed = false;
  /** Whether a ball has moved since `onRest` was last called. */
  #stirred = false;
  readonly world: World = watchedWorld(
    () => this.#current,
    () => this.#notice(),
  );

  readonly read = (): WorldFrame => frameOf(this.#current, this.#traces, this.#history);

  configure(options: GameOptions): void {
    this.#options = options;
  }

  /** With a `frameRate`, it runs the naive method. A bad scene or save is the game's error. */
  start(from: Scene | string, frameRate: number | undefined): void {
    const listeners: WorldOptions = {
      onImpact: (impact) => {
        if (world !== this.#current) return;
        this.#traces.note(world, impact);
        this.#options.onImpact?.(impact, this.world);
      },
      onSensor: (event) => world === this.#current && this.#options.onSensor?.(event, this.world),
    };
    const { value, error } = attempt(() => {
      const exact =
        typeof from === 'string' ? restoreWorld(from, listeners) : createWorld(from, listeners);
      return frameRate === undefined
        ? exact
        : createNaiveWorld(exact.snapshot(), { ...listeners, frameRate });
    });
    const world: World = value ?? createWorld(EMPTY);
    const start = world.snapshot();
    [this.#current, this.#traces, this.#history] = [world, new Traces(), new History(start)];
    this.#stirred = false;
    this.#publish({ start, error, jammed: null });
  }

  /** One frame of `seconds` on the wall. */
  tick(seconds: number): void {
    this.#ticking = true;
    const { error } = attempt(() => this.#advance(seconds));
    this.#ticking = false;
    this.#publish(error ? { error } : {});
    if (error) reportError(error);
  }

  #advance(seconds: number): void {
    const { speed = 1, trailSeconds = 2 } = this.#options;
    const deadline = performance.now() + workFor(seconds);
    this.#options.onFrame?.(this.world, seconds * speed);
    const world = this.#current;
    this.#stirred ||= !world.isAtRest;
    // What cannot be done in time is left undone: the clock slows, and no impact is skipped.
    let left = seconds * speed;
    let last: Advance;
    do {
      last = world.advance(left, SLICE);
      left = Math.max(0, left - last.elapsed);
      if (world !== this.#current) return;
    } while (last.status === 'budget' && performance.now() < deadline);
    this.#traces.sample(world, trailSeconds);

    const [was, jammed] = [
      this.standing.jammed,
      last.status === 'jammed' ? (last.ball ?? 0) : null,
    ];
    if (jammed !== was) this.#publish({ jammed });
    if (jammed !== null && jammed !== was) this.#options.onJam?.(jammed, this.world);
    const rested = this.#stirred && world.isAtRest;
    this.#stirred = !world.isAtRest;
    if (rested) this.#options.onRest?.(this.world);
  }

  // Waiting for the handler to finish makes many edits one repaint.
  #notice(): void {
    if (this.#ticking || this.#noticed) return;
    this.#noticed = true;
    queueMicrotask(() => {
      this.#noticed = false;
      this.#publish({});
    });
  }

  #publish(change: Partial<Standing>): void {
    const world = this.#current;
    const was = this.standing;
    const now = {
      ...was,
      atRest: world.isAtRest,
      idle: !this.#stirred && isStill(world),
      ...change,
    };
    if (Object.entries(now).some(([key, value]) => Reflect.get(was, key) !== value)) {
      this.standing = now;
      this.changes.fire();
    }
    this.frames.fire();
  }
}
