import {
  createWorld,
  type Scene,
  type SceneBall,
  sweep,
  sweepPair,
  trace,
  type Vec,
  vec,
  type World,
} from '@carom/core';
import { positionAt } from '@carom/react';
import { nth } from '../scenes.ts';

/** What a figure shows when it is played. */
export interface Motion {
  /** How long it takes on the screen. */
  readonly seconds: number;
  /** The scene after a share of that time, from 0 to 1. */
  readonly at: (share: number) => Scene;
}

export type Player = (scene: Scene) => Motion;

// One frame of a game, slowed down until it can be followed.
const FRAME_SECONDS = 2;
const JUMP_SECONDS = 0.35;

function placing(
  scene: Scene,
  seconds: number,
  place: (ball: SceneBall, share: number, index: number) => Vec,
): Motion {
  return {
    seconds,
    at: (share) => ({
      ...scene,
      balls: scene.balls.map((ball, index) => ({ ...ball, center: place(ball, share, index) })),
    }),
  };
}

/** Each ball makes its whole move, through whatever is in the way. */
export const passing: Player = (scene) =>
  placing(scene, FRAME_SECONDS, ({ center, velocity }, t) => vec.addScaled(center, velocity, t));

/** The balls make their moves, and all stop at the first hit. */
export const sweeping: Player = (scene) => {
  const hits = scene.balls.flatMap((a, index) => [
    sweep(a, a.velocity, scene.obstacles),
    ...scene.balls.slice(index + 1).map((b) => sweepPair(a, a.velocity, b, b.velocity)),
  ]);
  const end = Math.min(1, ...hits.map((hit) => hit?.t ?? 1));
  return {
    seconds: FRAME_SECONDS * Math.max(end, 0.1),
    at: (share) => passing(scene).at(share * end),
  };
};

/** Each ball makes its move, and bounces off the obstacles. */
export const bouncing: Player = (scene) => {
  const routes = scene.balls.map((ball) => trace(ball, ball.velocity, scene.obstacles));
  return placing(scene, FRAME_SECONDS, (_, t, index) => positionAt(nth(routes, index), t));
};

/** The ball goes through these places, at an even time from one to the next. */
export function following(places: readonly Vec[]): Player {
  return (scene) =>
    placing(scene, FRAME_SECONDS, (_, share) => {
      const way = share * (places.length - 1);
      const leg = Math.min(Math.floor(way), places.length - 2);
      return vec.lerp(nth(places, leg), nth(places, leg + 1), way - leg);
    });
}

/** Each ball jumps through its own list of frames, and is never in between. */
export function jumping(...lists: (readonly Vec[])[]): Player {
  const count = 1 + Math.max(...lists.map(({ length }) => length));
  return (scene) =>
    placing(
      scene,
      count * JUMP_SECONDS,
      ({ center }, share, index) =>
        nth(lists, index)
          .slice(0, Math.floor(share * count))
          .at(-1) ?? center,
    );
}

/** The world runs for `duration`, which takes `seconds` on the screen. */
export function running(duration: number, seconds: number = duration): Player {
  return (scene) => {
    let world: World | undefined;
    const at = (share: number): Scene => {
      const time = share * duration;
      if (!world || time < world.time) world = createWorld(scene);
      world.advance(time - world.time);
      return world.snapshot();
    };
    return { seconds, at };
  };
}

/** The same motion in thrice the time, for one that has something to read on the way. */
export function slowly(play: Player): Player {
  return (scene) => {
    const { seconds, at } = play(scene);
    return { seconds: 3 * seconds, at };
  };
}
