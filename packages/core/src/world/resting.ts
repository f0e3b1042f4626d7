import { TOUCH } from '../math/touch.ts';
import type { Touch } from './touch.ts';

/** A slow contact sinks this fraction of the radius, and rebounds from there. */
export const SKIN: number = 0.002;

/**
 * Tells impacts from slow contacts. Bounces that lose speed crowd into a finite time, so one too slow
 * to hop four skins high is let sink into the skin and rebound elastically. That is resting and sliding.
 */
export class Resting {
  readonly gravity: number;
  /** The hop that makes a contact fast, in skins. */
  private readonly hop: number;
  /** An approach this small beside the speeds themselves is left over from rounding. */
  private readonly noise: number;

  constructor(gravity: number, restitution: number) {
    this.gravity = gravity;
    // Nothing crowds in an elastic world without gravity, but for a ball all but on a tangent.
    const isExact = gravity === 0 && restitution === 1;
    this.hop = isExact ? 4e-4 : 4;
    this.noise = isExact ? TOUCH : 1e-9;
  }

  isFast({ closing, speeds, pull, gap, skin }: Touch): boolean {
    // What the ball gained while it sank does not count, with half as much again for safety.
    const sunk = Math.min(Math.max(-gap, 0), skin);
    const least = 2 * pull * (this.hop * skin + 1.5 * sunk);
    return closing > this.noise * speeds && closing * closing > least;
  }

  /**
   * The least speed at which a ball leaves an obstacle that it is pressed into: a hop of a quarter
   * skin. With none its next contact would be now, for ever. This alone adds energy.
   */
  leastExit({ pressing, pull, skin }: Touch): number {
    return Math.sqrt((Math.max(pressing, 1e-4 * pull) * skin) / 2);
  }
}
