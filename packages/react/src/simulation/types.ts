import type { Impact, Scene, SensorEvent } from '@carom/core';
import type { WorldReading } from './naive/types.ts';
import type { Totals } from './playback/history.ts';
import type { TrailPoint } from './playback/traces.ts';

/** How a scene is played. `useWorld` and `Simulation` both take these. */
export interface PlaybackProps {
  /** Makes playing controlled. */
  readonly playing?: boolean;
  /** Starts by itself, unless the reader has asked for reduced motion. */
  readonly autoPlay?: boolean;
  readonly onPlayingChange?: (playing: boolean) => void;
  /** Makes the speed controlled: seconds of the world to one on the wall, above 0 and at most 1,000. */
  readonly speed?: number;
  /** Default 1. */
  readonly defaultSpeed?: number;
  readonly onSpeedChange?: (speed: number) => void;
  /** Makes the method controlled: true tests for overlap once a frame. A change starts the run again. */
  readonly naive?: boolean;
  /** Default false. */
  readonly defaultNaive?: boolean;
  readonly onNaiveChange?: (naive: boolean) => void;
  /** Makes the naive method's frames a second controlled. */
  readonly frameRate?: number;
  /** Default 15. */
  readonly defaultFrameRate?: number;
  readonly onFrameRateChange?: (frameRate: number) => void;
  /** How far back a trail reaches, at most 30. Default 2. */
  readonly trailSeconds?: number;
  /** Called for each impact while playing or stepping, but not while seeking. */
  readonly onImpact?: (impact: Impact) => void;
  /** Likewise for each ball that enters or leaves a sensor. */
  readonly onSensor?: (event: SensorEvent) => void;
}

/** A run at this instant. It changes without a render, so read it anew each time. */
export interface WorldFrame {
  readonly world: WorldReading;
  /** The time that the run is at, or that a seek is on its way to. */
  readonly position: number;
  /** The furthest time that the run has been to: the end of its timeline. */
  readonly reached: number;
  /** The balls that the naive method has let through an obstacle. Null for the exact one. */
  readonly escaped: ReadonlySet<number> | null;
  /** Those that it has let through another ball. */
  readonly throughBalls?: ReadonlySet<number>;
  /** Where each ball has lately been. With over 100 balls, only the first has a trail. */
  readonly trails: readonly (readonly TrailPoint[])[];
  /** The latest impacts, oldest first. */
  readonly impacts: readonly Impact[];
  /** Energy and momentum from the start until `reached`. */
  readonly history: readonly Totals[];
  /** Works out the energy and momentum now. */
  readonly totals: () => Totals;
}

/** A scene that runs, and the ways to work it. */
export interface WorldState {
  /** The scene at time 0. Empty while there is an error. */
  readonly start: Scene;
  /** The scene now, while it stands still. Null while it moves. */
  readonly still: Scene | null;
  /** What is wrong with the scene or an option. Pass it to `Figure`. */
  readonly error: Error | null;
  readonly playing: boolean;
  readonly speed: number;
  readonly naive: boolean;
  readonly frameRate: number;
  /** Whether it plays slower than asked, because the device cannot keep up. */
  readonly slow: boolean;
  /** A ball that has no valid motion, which stops the run. */
  readonly jammed: number | null;
  /** The time at which everything came to rest, which also stops the run. Otherwise null. */
  readonly restedAt?: number | null;
  /** The impacts that `step` has just stopped at, or none if it found none. Otherwise null. */
  readonly stepped: readonly Impact[] | null;

  readonly setPlaying: (playing: boolean) => void;
  readonly setSpeed: (speed: number) => void;
  readonly setNaive: (naive: boolean) => void;
  readonly setFrameRate: (frameRate: number) => void;
  /** Pauses at the next impact, if there is one within 30 seconds. */
  readonly step: () => void;
  /** Pauses at a time, past or future. `seek(0)` resets. With `showImpacts`, those at that very time become `stepped`. */
  readonly seek: (time: number, options?: { readonly showImpacts?: boolean }) => void;

  readonly read: () => WorldFrame;
  /** Calls `listener` whenever the world has moved, until you call what it returns. */
  readonly subscribe: (listener: () => void) => () => void;
  /** The run sleeps while every watched element is off-screen. Call what it returns to stop watching. */
  readonly watch: (element: Element) => () => void;
}
