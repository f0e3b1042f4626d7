import type { Rect, Scene, Shape, Vec } from '@carom/core';
import type { Run } from './outcome.ts';

/** A file on display, and a way to run that same file on a scene. */
export interface Version {
  readonly source: string;
  readonly run: Run;
}

export interface Exhibit {
  readonly faulty: Version;
  readonly mended: Version;
  readonly solver: Run;
  /** A scene that shows the fault. */
  readonly scene: Scene;
  /** A scene close by, on which the faulty code is right. */
  readonly hiding: Scene;
  /** The handles that the reader may move. */
  readonly handles: readonly string[];
  /** The name of a handle that opens the scene's ring. */
  readonly gapHandle?: string;
  /** Dragged points land on this grid, so that an exact case can be found again. */
  readonly grid?: number;
  /** Offers a slider for how far away the ball starts. */
  readonly hasRange?: boolean;
}

export const VIEW: Rect = { x: 0, y: 0, width: 240, height: 150 };
export const BALL_HANDLES = ['balls.0.center', 'balls.0.velocity'];

export const at = (x: number, y: number): Vec => ({ x, y });

export function sceneOf(center: Vec, radius: number, velocity: Vec, ...obstacles: Shape[]): Scene {
  return { version: 1, view: VIEW, balls: [{ center, radius, velocity }], obstacles };
}

export function peg(center: Vec, radius: number): Shape {
  return { kind: 'circle', center, radius };
}

export function wall(start: Vec, end: Vec): Shape {
  return { kind: 'segment', start, end };
}

export function arc(center: Vec, radius: number, startDeg: number, endDeg: number): Shape {
  return { kind: 'arc', center, radius, startDeg, endDeg };
}
