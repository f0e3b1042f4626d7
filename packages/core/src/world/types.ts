import type { Scene, SceneBall, SceneObstacle } from '../scene/types.ts';
import type { Vec } from '../types.ts';

/** One blow between a ball and another ball or an obstacle. */
export interface Impact {
  /** On the world's clock, in seconds. */
  readonly time: number;
  /** The ball's place in the list. Of two balls, the one that comes first. */
  readonly ball: number;
  readonly other: { readonly kind: 'ball' | 'obstacle'; readonly index: number };
  /** On the other ball or the obstacle. */
  readonly point: Vec;
  /** Of unit length, towards `ball`. */
  readonly normal: Vec;
  /** The momentum that `ball` gained along the normal. */
  readonly impulse: number;
}

/** How a world reports. */
export interface WorldOptions {
  /**
   * Called after each impact, with the world at that moment. It may read and edit the world, but not
   * advance it. If it throws, `advance` throws, and the next call goes on from there.
   */
  readonly onImpact?: (impact: Impact) => void;
}

/** A bound on the work of one call. */
export interface AdvanceOptions {
  /** Impacts and the world's own bookkeeping both count. Default: a million, and 100 more a ball. */
  readonly maxEvents?: number;
}

/** How far an advance got. */
export interface Advance {
  /**
   * `budget`: `maxEvents` ran out, and the next call goes on from there.
   * `jammed`: no valid motion exists, and the clock stands until the world is edited.
   */
  readonly status: 'complete' | 'budget' | 'jammed';
  /** The seconds that passed. */
  readonly elapsed: number;
  /** When jammed, a ball that is caught. */
  readonly ball?: number;
}

/** Balls that move from event to event, with no time step. */
export interface World {
  /** Seconds since the world was made. */
  readonly time: number;
  readonly ballCount: number;
  readonly obstacleCount: number;
  /** The impacts so far. */
  readonly impactCount: number;

  /** Lets time pass. The state at a given `time` has the same bits however the calls cut it up. */
  advance(seconds: number, options?: AdvanceOptions): Advance;
  /** Like `advance`, but complete at the first moment with impacts, which it returns. */
  advanceToImpact(
    seconds: number,
    options?: AdvanceOptions,
  ): Advance & { readonly impacts: Impact[] };

  /** The present state, with balls and obstacles in their order. */
  snapshot(): Scene;
  /** A world with the same clock and, bit for bit, the same future. A snapshot's future differs by rounding. */
  clone(options?: WorldOptions): World;
  /** One ball as it is now. */
  ball(index: number): SceneBall;
  /** One obstacle as it is now: a spinning arc has turned. */
  obstacle(index: number): SceneObstacle;
  /** Writes x, y, x, y… of every centre. Given an array of 2 × `ballCount` or more, it allocates nothing. */
  positions(into?: Float64Array): Float64Array;
  /** Likewise the velocities. */
  velocities(into?: Float64Array): Float64Array;

  /** Adds a ball at the end of the list, and returns its index. */
  addBall(ball: SceneBall): number;
  /** Changes the fields given, and keeps the rest. */
  updateBall(index: number, change: Partial<SceneBall>): void;
  /** Later balls move down one place. */
  removeBall(index: number): void;
  /** Adds an obstacle at the end of the list, and returns its index. */
  addObstacle(obstacle: SceneObstacle): number;
  /** Changes the fields given, and keeps the rest. With another `kind` it replaces the obstacle. */
  updateObstacle(index: number, change: Partial<SceneObstacle>): void;
  /** Later obstacles move down one place. */
  removeObstacle(index: number): void;
}
