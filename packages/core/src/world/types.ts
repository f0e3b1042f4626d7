import type { Scene, SceneBall, SceneObstacle, SceneOutline } from '../scene/types.ts';
import type { Ball, Vec } from '../types.ts';

/** A thing's place in its list, or its id. */
export type Ref = number | string;

/** A ball, an obstacle or an outline of a world. */
export interface Other {
  readonly kind: 'ball' | 'obstacle' | 'outline';
  readonly index: number;
  readonly id?: string;
}

/** One blow between a ball and another ball or a wall. */
export interface Impact {
  /** On the world's clock, in seconds. */
  readonly time: number;
  /** The ball's place in the list. Of two balls, the one that comes first. */
  readonly ball: number;
  readonly ballId?: string;
  readonly other: Other;
  /** On the other ball or the wall. */
  readonly point: Vec;
  /** Of unit length, towards `ball`. */
  readonly normal: Vec;
  /** The momentum that `ball` gained along the normal. */
  readonly impulse: number;
}

/** A ball has begun or ceased to overlap a sensor. */
export interface SensorEvent {
  readonly time: number;
  readonly phase: 'enter' | 'leave';
  /** The ball's place in the list. If a pocket has taken it, the place that it had. */
  readonly ball: number;
  readonly ballId?: string;
  /** The sensor. */
  readonly other: Other;
  /** The ball as it was, if the sensor is a pocket. It is no longer in the world. */
  readonly absorbed?: SceneBall;
}

/**
 * How a world reports. A listener sees the world at that moment. It may read and edit the world, but
 * not advance it. If it throws, `advance` throws, and the next call goes on from there.
 */
export interface WorldOptions {
  /** Called after each impact. */
  readonly onImpact?: (impact: Impact) => void;
  /** Called when a ball enters or leaves a sensor. */
  readonly onSensor?: (event: SensorEvent) => void;
  /** Called each time the world comes to rest, with the time. */
  readonly onRest?: (time: number) => void;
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

/** In flight or on a table; on one wall; in lasting contact with other balls or two walls; that, and still. */
export type MotionState = 'free' | 'riding' | 'island' | 'asleep';

/** Where `move` sends a wall, from where it now is. */
export interface Move {
  readonly by?: Vec;
  /** About its pivot, from +x towards +y if positive. */
  readonly turnDeg?: number;
}

/** What `update` can change. */
export type WorldFields = Pick<
  Scene,
  'gravity' | 'table' | 'restitution' | 'friction' | 'rollingFriction'
>;

/** The first thing that blocks a `cast`. */
export interface Cast {
  /** The fraction of the move travelled, from 0 to 1. */
  readonly t: number;
  /** The ball's centre then. */
  readonly center: Vec;
  /** On the other thing. */
  readonly point: Vec;
  /** Of unit length, towards the ball. */
  readonly normal: Vec;
  readonly other: Other;
}

/** A wall that moves or has moved. It is `given`, turned by `turnDeg` about `pivot`, and then shifted. */
export interface MovedWall extends Other {
  readonly kind: 'obstacle' | 'outline';
  /** The world's own object, which is not to be changed. It is the same one while `wallRevision` is. */
  readonly given: SceneObstacle | SceneOutline;
  readonly pivot: Vec;
  readonly shift: Vec;
  readonly turnDeg: number;
  readonly isMoving: boolean;
}

/** Balls that move from event to event. Wherever it takes an index, it takes an id too. */
export interface World {
  /** Seconds since the world was made. */
  readonly time: number;
  readonly ballCount: number;
  readonly obstacleCount: number;
  readonly outlineCount: number;
  /** The impacts so far. */
  readonly impactCount: number;
  /** No ball moves or spins, and none is about to. Walls may still be moving. */
  readonly isAtRest: boolean;
  /** Grows whenever a ball is added, updated, removed or absorbed. */
  readonly ballRevision: number;
  /** Grows whenever an obstacle or an outline is added, updated or removed, or first moved. */
  readonly wallRevision: number;

  /** Lets time pass. The state at a given `time` has the same bits however the calls cut it up. */
  advance(seconds: number, options?: AdvanceOptions): Advance;
  /** Like `advance`, but complete at the first moment with impacts, which it returns. */
  advanceToImpact(
    seconds: number,
    options?: AdvanceOptions,
  ): Advance & { readonly impacts: Impact[] };

  /** The present state, with everything in its order and where it now is. */
  snapshot(): Scene;
  /**
   * A world with the same clock and, bit for bit, the same future. It has only the listeners given
   * here. A snapshot's future differs by rounding.
   */
  clone(options?: WorldOptions): World;
  /** The same as text, for `restoreWorld`. */
  save(): string;
  /** One ball as it is now. */
  ball(index: Ref): SceneBall;
  /** One obstacle where it now is. */
  obstacle(index: Ref): SceneObstacle;
  /** One outline where it now is. */
  outline(index: Ref): SceneOutline;
  /** The thing with this id, if there is one. */
  find(id: string): Other | null;
  /** A ball's state of motion. */
  stateOf(index: Ref): MotionState;
  /** Writes x, y, x, y… of every centre. Given an array of 2 × `ballCount` or more, it allocates nothing. */
  positions(into?: Float64Array): Float64Array;
  /** Likewise the velocities. */
  velocities(into?: Float64Array): Float64Array;
  /** Likewise how far each ball has turned, in degrees, one number a ball. */
  angles(into?: Float64Array): Float64Array;
  /** Likewise the spins, in degrees a second. */
  spins(into?: Float64Array): Float64Array;
  /** The obstacles and outlines that move or have moved. All others are where they were given. */
  movedWalls(): MovedWall[];

  /** A sweep through the present moment, balls included and sensors left out. Radius 0 is a ray. */
  cast(ball: Ball, motion: Vec): Cast | null;
  /** All that a ball here would touch or overlap, sensors included. */
  touching(ball: Ball): Other[];

  /** Adds a ball at the end of the list, and returns its index. */
  addBall(ball: SceneBall): number;
  /** Changes the fields given, and keeps the rest. A new `velocity` leaves `roll` and spin as they were. */
  updateBall(index: Ref, change: Partial<SceneBall>): void;
  /** Later balls move down one place. */
  removeBall(index: Ref): void;
  /** Adds an obstacle at the end of the list, and returns its index. */
  addObstacle(obstacle: SceneObstacle): number;
  /**
   * Changes the fields given, and keeps the rest. With another `kind` it keeps only the id. A new
   * place teleports the obstacle, through any ball on the way: `move` pushes.
   */
  updateObstacle(index: Ref, change: Partial<SceneObstacle>): void;
  /** Later obstacles move down one place. */
  removeObstacle(index: Ref): void;
  /** Adds an outline at the end of its list, and returns its index. */
  addOutline(outline: SceneOutline): number;
  /** As `updateObstacle`. */
  updateOutline(index: Ref, change: Partial<SceneOutline>): void;
  /** Later outlines move down one place. */
  removeOutline(index: Ref): void;
  /**
   * Moves an obstacle or an outline steadily, pushing what it meets, and stops it exactly there. It
   * replaces any motion that the wall had. An index is an obstacle's.
   */
  move(id: Ref, change: Move, seconds: number): void;
  /** Changes the scene's fields given, and keeps the rest. */
  update(fields: WorldFields): void;
}
