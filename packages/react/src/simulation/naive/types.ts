import type { World, WorldOptions } from '@carom/core';

/** What can be read from a world, exact or naive. Like `World`, it may gain members. */
export type WorldReading = Pick<
  World,
  | 'time'
  | 'ballCount'
  | 'obstacleCount'
  | 'outlineCount'
  | 'impactCount'
  | 'isAtRest'
  | 'ballRevision'
  | 'wallRevision'
  | 'snapshot'
  | 'clone'
  | 'ball'
  | 'obstacle'
  | 'outline'
  | 'movedWalls'
  | 'positions'
  | 'velocities'
  | 'angles'
  | 'spins'
>;

/** The options of `createNaiveWorld`. */
export interface NaiveOptions extends WorldOptions {
  /** Tests a second, above 0 and at most 10,000. Default 60. */
  readonly frameRate?: number;
}

/** A world that looks for overlaps once a frame. It is read, edited and advanced like the exact one. */
export interface NaiveWorld extends World {
  /** The balls whose centre has gone through an obstacle, in the order in which they did. */
  readonly escaped: ReadonlySet<number>;
  /** Likewise those that have gone through another ball. */
  readonly throughBalls: ReadonlySet<number>;
  /** A world with the same clock, frame rate and future. */
  clone(options?: WorldOptions): NaiveWorld;
}
