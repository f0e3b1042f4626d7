import {
  type Ball,
  type CircleShape,
  explainSweep,
  overlap,
  type Shape,
  type Vec,
  vec,
} from '@carom/core';
import { jumping, type Player } from '../../parts/motion/players.ts';
import { stepOf } from '../../parts/steps.ts';

/** What a game sees when it looks once a frame. */
export interface Sighting {
  /** The ball's centre in each frame after the start, up to the first overlap. */
  readonly frames: readonly Vec[];
  readonly caught: boolean;
}

export function watch(
  ball: Ball,
  move: Vec,
  pegs: Shape | readonly Shape[],
  count: number,
): Sighting {
  const all = Array.from({ length: count }, (_, index) =>
    vec.addScaled(ball.center, move, index + 1),
  );
  const first = all.findIndex((center) => overlap({ ...ball, center }, pegs).length > 0);
  return first < 0
    ? { frames: all, caught: false }
    : { frames: all.slice(0, first + 1), caught: true };
}

/** How many frames of this move fit into a distance. */
export function framesIn(distance: number, move: Vec): number {
  return Math.floor(distance / vec.length(move));
}

/** The stretch of the ball's line on which it overlaps the peg, if there is one. */
export function windowOf(
  ball: Ball,
  move: Vec,
  peg: CircleShape,
): { from: Vec; to: Vec; width: number } | null {
  const working = explainSweep(ball, move, peg);
  const { moveBack } = stepOf(working, 'triangle').values;
  if (!moveBack) return null;
  const { along } = stepOf(working, 'range').values;
  const at = (distance: number): Vec => vec.addScaled(ball.center, vec.unit(move), distance);
  return { from: at(along - moveBack), to: at(along + moveBack), width: 2 * moveBack };
}

/** Plays `count` frames of each ball, as a game that looks once a frame would show them. */
export function frameByFrame(count: number): Player {
  return (scene) =>
    jumping(
      ...scene.balls.map((ball) => watch(ball, ball.velocity, scene.obstacles, count).frames),
    )(scene);
}
