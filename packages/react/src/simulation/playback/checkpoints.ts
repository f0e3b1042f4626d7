import type { World } from '@carom/core';
import type { NaiveWorld } from '../naive/types.ts';

export type Run = World | NaiveWorld;

const MOST_KEPT = 64;
const MOST_BALLS_KEPT = 100_000;

/** Copies of a run along its timeline, spaced by the work between them and bounded in memory. */
export class Checkpoints {
  readonly #first: Run;
  readonly #most: number;
  #later: Run[] = [];
  #work = 0;
  /** In milliseconds of physics. A copy costs by the ball, and must stay a small share of the work. */
  #spacing: number;

  constructor(first: Run) {
    this.#first = first;
    this.#most = Math.max(2, Math.min(MOST_KEPT, MOST_BALLS_KEPT / first.ballCount));
    this.#spacing = 10 + first.ballCount / 50;
  }

  /** Hears that the run has broken new ground, at this cost in milliseconds. */
  offer(run: Run, work: number): void {
    this.#work += work;
    if (this.#work < this.#spacing) return;
    this.#work = 0;
    this.#later.push(run.clone());
    if (this.#later.length <= this.#most) return;
    this.#later = this.#later.filter((_, index) => index % 2 === 1);
    this.#spacing *= 2;
  }

  /** The last one before `time`, or else the start. Clone it before use. */
  before(time: number): Run {
    return this.#later.filter((run) => run.time < time).at(-1) ?? this.#first;
  }
}
