import { type Scene, type Vec, withValue } from '@carom/core';
import type { Constraint } from '@carom/react';
import type { ReactNode } from 'react';
import type { Player } from '../motion/players.ts';

/** A scene to drag and to play. A lesson opens on one. */
export interface Toy {
  readonly scene: Scene;
  /** The paths of the handles, such as `balls.0.velocity` or `obstacles.*.center`. */
  readonly free: readonly string[];
  readonly play: Player;
  /** What to draw besides the balls and obstacles. `now` is `start` until it is played. */
  readonly marks?: (now: Scene, start: Scene) => ReactNode;
  /** Default: handles stay in view. */
  readonly constrain?: Constraint;
  /** A line for the handles to slide along, in place of `constrain`. On a grid they snap to it. */
  readonly track?: readonly [Vec, Vec];
  readonly grid?: number;
  /** Shows every ball's starting velocity, and not only those that can be dragged. */
  readonly arrows?: boolean;
}

/** A toy with a goal. A lesson ends on one. */
export interface Puzzle extends Toy {
  readonly isMet: (scene: Scene) => boolean;
  /** Values that meet the goal, by path. */
  readonly answer: Readonly<Record<string, Vec | number>>;
  /** What the reader has set, in symbols and numbers, for a goal that can be worked out. */
  readonly setting?: (scene: Scene) => string;
  /** What came of a try, in symbols and numbers. */
  readonly reading?: (scene: Scene) => string;
}

export function solved({ scene, answer }: Puzzle): Scene {
  return Object.entries(answer).reduce(
    (edited, [path, value]) => withValue(edited, path, value),
    scene,
  );
}
