import { createWorld, type Impact, type Scene, type SensorEvent } from '@carom/core';
import { clamp } from '../../drawing/view.ts';
import { checkSeconds } from '../check.ts';
import { createNaiveWorld } from '../naive/naive-world.ts';
import { tagged } from '../roster.ts';
import type { Run } from './checkpoints.ts';
import { Pace } from './pace.ts';
import { Recording, SLICE } from './recording.ts';
import { Signal } from './signal.ts';

/** How far ahead a step looks for an impact. */
export const STEP_HORIZON = 30;
/** A seek to an impact goes this far past it, so that rounding cannot leave the run just short. */
const INSTANT = 1e-11;
const [LEAST_WORK, MOST_WORK] = [8, 25];

/** The milliseconds that physics gets of a frame of `seconds`: about half. */
export function workFor(seconds: number): number {
  return clamp(500 * seconds, LEAST_WORK, MOST_WORK);
}

/** What changes now and then, and so is worth a render. */
export interface Standing {
  /** Whether a seek or a step is still being worked out. */
  readonly busy: boolean;
  readonly slow: boolean;
  readonly jammed: number | null;
  readonly restedAt: number | null;
  /** The impacts that the last step stopped at: none if it found none, and null after any other move. */
  readonly impacts: readonly Impact[] | null;
}

type Task =
  | { readonly kind: 'seek' | 'step'; readonly to: number; readonly showImpacts?: boolean }
  | { readonly kind: 'scout'; readonly to: number; readonly scout: Run };

/** Plays, steps and rewinds a scene, never working for longer than a frame allows. */
export class Playback {
  standing: Standing = { busy: false, slow: false, jammed: null, restedAt: null, impacts: null };
  readonly recording: Recording;
  /** Fires whenever the world has moved. */
  readonly frames: Signal = new Signal();
  /** Fires when there is a new `standing`. */
  readonly changes: Signal = new Signal();
  readonly #pace = new Pace();
  readonly #now: () => number;
  #task: Task | null = null;
  #reporting = false;

  /** With a `frameRate`, it runs the naive method. `now` reads a clock in milliseconds. */
  constructor(scene: Scene, frameRate?: number, now: () => number = () => performance.now()) {
    const known = tagged(scene);
    const start =
      frameRate === undefined ? createWorld(known) : createNaiveWorld(known, { frameRate });
    this.#now = now;
    this.recording = new Recording(scene, start, now);
  }

  /** The time that the run is at, or on its way to. */
  get position(): number {
    return this.#task?.kind === 'seek' ? this.#task.to : this.recording.world.time;
  }

  /** Passes on the events of playing and stepping. A seek goes over them in silence. */
  configure(
    trailSeconds: number,
    onImpact: (impact: Impact) => void,
    onSensor?: (event: SensorEvent) => void,
  ): void {
    this.recording.trailSeconds = trailSeconds;
    this.recording.onImpact = (impact) => this.#report(() => onImpact(impact));
    this.recording.onSensor = (event) => this.#report(() => onSensor?.(event));
  }

  #report(tell: () => void): void {
    if (this.#task?.kind === 'seek') return;
    this.#reporting = true;
    try {
      tell();
    } finally {
      this.#reporting = false;
    }
  }

  /** One frame of `seconds` on the wall. A speed of 0 only goes on with a seek or a step. */
  tick(seconds: number, speed: number): void {
    const deadline = this.#now() + workFor(seconds);
    if (this.#task) return this.#work(deadline);
    if (speed === 0) return undefined;
    const { recording, standing } = this;
    const from = recording.world.time;
    recording.runTo(from + seconds * speed, deadline);
    this.#pace.note(this.#now(), (recording.world.time - from) / speed);
    const same =
      standing.slow === this.#pace.slow &&
      standing.jammed === recording.jammed &&
      standing.restedAt === recording.restedAt;
    return same && !standing.impacts ? this.frames.fire() : this.#publish(null);
  }

  /** Call it when frames stop coming, for a pause or a sleep. */
  rest(): void {
    this.#pace.restart();
    this.#publish(this.standing.impacts);
  }

  seek(time: number, showImpacts: boolean = false): void {
    checkSeconds(time, 'time');
    this.recording.prepare(time);
    this.#task =
      time > 0 ? { kind: 'seek', to: showImpacts ? time + INSTANT : time, showImpacts } : null;
    this.#work(this.#now() + LEAST_WORK);
  }

  /** A copy goes ahead first, so that the run stays where it is if no impact is coming. */
  step(): void {
    if (this.#task) return;
    const { world } = this.recording;
    this.#task = { kind: 'scout', to: world.time + STEP_HORIZON, scout: world.clone() };
    this.#work(this.#now() + LEAST_WORK);
  }

  #work(deadline: number): void {
    // A seek or a step from inside `onImpact` waits for the next frame.
    if (this.#reporting) return this.#publish(null);
    let impacts: readonly Impact[] | null = null;
    this.#pace.restart();
    while (this.#task?.kind === 'scout') {
      const { scout, to } = this.#task;
      const found = scout.advanceToImpact(Math.max(0, to - scout.time), SLICE);
      // Past the scout, so that rounding cannot leave the run just short of the impact.
      if (found.impacts.length > 0 || found.status === 'jammed')
        this.#task = { kind: 'step', to: scout.time + 1 };
      else if (found.status === 'complete') [this.#task, impacts] = [null, []];
      else if (this.#now() >= deadline) break;
    }
    const task = this.#task;
    if (task && task.kind !== 'scout') {
      const progress = this.recording.runTo(task.to, deadline, task.kind === 'step');
      if (progress.done && task === this.#task) this.#task = null;
      const met =
        task.showImpacts && progress.done
          ? this.recording.traces.impacts.filter(({ time }) => time > task.to - 2 * INSTANT)
          : progress.impacts;
      if (met?.length) impacts = met;
    }
    return this.#task && this.standing.busy ? this.frames.fire() : this.#publish(impacts);
  }

  #publish(impacts: Standing['impacts']): void {
    const { jammed, restedAt } = this.recording;
    this.standing = { busy: this.#task !== null, slow: this.#pace.slow, jammed, restedAt, impacts };
    this.changes.fire();
    this.frames.fire();
  }
}
