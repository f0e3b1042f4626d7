import type { Impact, Scene, SensorEvent, World } from '@carom/core';
import type { WorldState } from '../types.ts';

/** How a game runs, and what it hears. Every listener may edit the world, and may change at each render. */
export interface GameOptions {
  /** False pauses. Default true. */
  readonly playing?: boolean;
  /** Seconds of the world to one on the wall, above 0 and at most 1,000. Default 1. */
  readonly speed?: number;
  /** Runs the naive method, with this many tests a second. A change starts the game again. */
  readonly frameRate?: number;
  /** How far back a trail reaches, at most 30. Default 2. */
  readonly trailSeconds?: number;
  /** Called before the world advances by `seconds`: the place to read input. With it, the loop goes on at rest. */
  readonly onFrame?: (world: World, seconds: number) => void;
  readonly onImpact?: (impact: Impact, world: World) => void;
  readonly onSensor?: (event: SensorEvent, world: World) => void;
  /** Called at the end of the frame in which the last ball stopped. */
  readonly onRest?: (world: World) => void;
  /** Called when a ball is wedged or crushed. The clock stands until an edit frees or removes it. */
  readonly onJam?: (ball: number, world: World) => void;
}

/** A world that a program edits while it runs. Give it to `WorldMarks` to draw. */
export interface Game extends Pick<WorldState, 'start' | 'read' | 'subscribe' | 'watch'> {
  /** Edit it from anywhere: the picture and the loop follow. It is the same object after a restart. */
  readonly world: World;
  /** Whether no ball moves. */
  readonly atRest: boolean;
  /** A ball that has no valid motion. */
  readonly jammed: number | null;
  /** A bad scene or option, or what a listener threw. It stops the game until a restart. Pass it to `Figure`. */
  readonly error: Error | null;
  /** Starts again at once: from the hook's scene, another scene, or the text of `world.save()`. */
  readonly restart: (from?: Scene | string) => void;
}
