const WINDOW_MS = 1000;
// Two thresholds, so that a run on the edge does not announce itself every second.
const FALLS_BEHIND = 0.8;
const CATCHES_UP = 0.95;

/** Tells whether a run keeps up with the clock on the wall. */
export class Pace {
  slow = false;
  #since: number | null = null;
  #played = 0;

  /** After a pause or a sleep, which are no lag. */
  restart(): void {
    this.#since = null;
  }

  /** Hears that by `now`, in milliseconds, this many more real seconds' worth has been played. */
  note(now: number, seconds: number): void {
    if (this.#since !== null) {
      this.#played += seconds;
      if (now - this.#since < WINDOW_MS) return;
      const share = (1000 * this.#played) / (now - this.#since);
      this.slow = share < (this.slow ? CATCHES_UP : FALLS_BEHIND);
    }
    this.#since = now;
    this.#played = 0;
  }
}
