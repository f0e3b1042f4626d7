import type {
  Advance,
  ArcShape,
  Ball,
  CircleShape,
  SceneBall,
  SegmentShape,
  Vec,
} from '@carom/core';

export type RoundShape = CircleShape | ArcShape;

/** One move of a ball, against the shape at `target` in the list. */
export interface Query {
  readonly ball: Ball;
  readonly motion: Vec;
  readonly target: number;
}

/** The fraction of the move travelled, and the normal towards the ball. */
export interface Answer {
  t: number;
  normalX: number;
  normalY: number;
}

/** Says whether the ball hits, and if so fills in `answer`, so that the harness allocates nothing. */
export type Sweeper = (query: Query, answer: Answer) => boolean;

/** Discs of one radius and mass, in a closed box with a corner at the origin. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly balls: readonly SceneBall[];
  /** Towards growing y. */
  readonly gravity: number;
  readonly restitution: number;
  /** Without it, the discs do not turn. */
  readonly friction?: number;
  /** Seen from above, the deceleration by the cloth. */
  readonly cloth?: number;
  readonly pegs?: readonly CircleShape[];
  readonly dividers?: readonly SegmentShape[];
  /** The y that every ball should end beyond. */
  readonly finish?: number;
}

/** A box, running in one engine. */
export interface Run {
  /** Works on one frame. After `budget` it is unfinished, and the next call goes on. */
  step(): Advance['status'];
  read(): BallState[];
  /** For an engine that has no table, so that the harness can stand in for the cloth. */
  setVelocity?(index: number, velocity: Vec): void;
  free(): void;
}

export type BallState = Pick<SceneBall, 'center' | 'velocity'>;

/** What an engine's module exports as `adapter`. All set-up happens in these calls, untimed. */
export interface Adapter {
  readonly sweeper?: (shapes: readonly Swept[], ballRadius: number) => Sweeper;
  readonly run?: (box: Box) => Run;
}

export const FRAME_SECONDS = 1 / 60;

export type Cubic = readonly [Vec, Vec, Vec, Vec];

/** A loop of curves, and for the peers a polyline that keeps to the same tolerance. */
export interface Track {
  readonly kind: 'track';
  readonly curves: readonly Cubic[];
  readonly tolerance: number;
  readonly points: readonly Vec[];
}

/** What a ball is swept against. */
export type Swept = RoundShape | Track;
