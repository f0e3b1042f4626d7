import { SLOP } from '../scales.ts';

/** A contact counts as loaded for this many ticks after it last pushed. */
export const MEMORY: number = 8;
export const WALL = -1;

/**
 * How far an island's ball may sink in a tick, in radii. That over the tick is the speed below which
 * an approach is left to the tick, which stops it dead. So it is far less where nothing is lossy.
 */
export function slopOf(restitution: number): number {
  return restitution === 1 ? SLOP / 16 : SLOP;
}

/** What an island remembers of one contact from tick to tick. */
export class Contact {
  /** The other ball's slot, or `WALL`. */
  other: number = WALL;
  /** A wall's contact is known by its normal, since it passes from piece to piece. */
  nx = 0;
  ny = 0;
  /** The last tick's impulses over its length, from which the next one starts. */
  force = 0;
  tangentForce = 0;
  torque = 0;
  /** The last tick at which it was gathered, and the ticks since it last pushed. */
  seenAt = 0;
  idle: number = MEMORY;
  /** The least overlap that it has had. */
  leastOverlap = 0;
  /** It began deep. This speed is what the last tick gave it to come out, and the next takes back. */
  isEasing = false;
  easingSpeed = 0;
}
