import { createWorld, type Scene, type SegmentShape, trace, type Vec, vec } from '@carom/core';
import { shown } from '../../parts/numbers.ts';
import { run, sceneOf, velocityOf } from '../../parts/motion/run.ts';

// A slanted wall, and a move whose parts along it and into it are whole numbers.
export const TOUCHING = { center: { x: 130, y: 112 }, radius: 14 };
export const NORMAL: Vec = { x: -0.28, y: -0.96 };
export const INCOMING: Vec = { x: 93.6, y: 35.2 };
export const START = { ...TOUCHING, center: vec.sub(TOUCHING.center, INCOMING) };
const FOOT = vec.addScaled(TOUCHING.center, NORMAL, -TOUCHING.radius);
export const WALL: SegmentShape = {
  kind: 'segment',
  start: vec.addScaled(FOOT, vec.leftNormal(NORMAL), 124),
  end: vec.addScaled(FOOT, vec.leftNormal(NORMAL), -162),
};
export const WALL_SCENE: Scene = {
  version: 1,
  view: { x: 0, y: 0, width: 300, height: 170 },
  balls: [{ ...START, velocity: vec.scale(INCOMING, 2) }],
  obstacles: [WALL],
};

/** How much velocity the wall adds along its normal. */
export function pushAt(restitution: number): number {
  const { motion } = trace(START, vec.scale(INCOMING, 2), WALL, { restitution });
  return vec.distance(vec.scale(motion, 0.5), INCOMING);
}

export const DROP = { top: 20, bottom: 120, radius: 8, gravity: 200 };

export function dropScene(restitution: number): Scene {
  const y = DROP.bottom + DROP.radius;
  return {
    version: 1,
    balls: [{ center: { x: 22, y: DROP.top }, radius: DROP.radius, velocity: { x: 48, y: 0 } }],
    obstacles: [{ kind: 'segment', start: { x: 6, y }, end: { x: 294, y } }],
    gravity: { x: 0, y: DROP.gravity },
    restitution,
  };
}

/** The first bounce of the dropped ball: its speeds down and up, and the height that it gains. */
export function rebound(restitution: number): { down: number; up: number; height: number } {
  const world = createWorld(dropScene(restitution));
  const down = world.advanceToImpact(10).elapsed * DROP.gravity;
  const up = Math.max(0, -world.ball(0).velocity.y);
  world.advance(up / DROP.gravity);
  return { down, up, height: DROP.bottom - world.ball(0).center.y };
}

export const SPEED = 12;

/** A, of mass 1, runs straight at B, which is at rest. Sizes hint at the masses. */
export function headOnScene(mass: number): Scene {
  return sceneOf(
    { center: { x: 110, y: 36 }, radius: 11, velocity: { x: SPEED, y: 0 } },
    { center: { x: 204, y: 36 }, radius: 11 * Math.cbrt(mass), velocity: { x: 0, y: 0 }, mass },
  );
}

export function headOn(mass: number): { a: number; b: number; impulse: number } {
  const result = run(headOnScene(mass), 10);
  const impulse = result.impacts[0]?.impulse ?? NaN;
  return { a: velocityOf(result, 0).x, b: velocityOf(result, 1).x, impulse };
}

export const PAIR = { y: 85, speed: 120, seconds: 1.7 };

/** A runs at two touching balls, `offset` below the line between them. */
export function pairScene(offset: number): Scene {
  const [radius, velocity] = [16, { x: 0, y: 0 }];
  return sceneOf(
    { center: { x: 40, y: PAIR.y + offset }, radius, velocity: { x: PAIR.speed, y: 0 } },
    { center: { x: 170, y: PAIR.y - radius }, radius, velocity },
    { center: { x: 170, y: PAIR.y + radius }, radius, velocity },
  );
}

const speedAfter = (offset: number, index: number): string =>
  shown(vec.length(velocityOf(run(pairScene(offset), PAIR.seconds), index)), 0);
const HAIR = -0.001;

/** The numbers that the text quotes. */
export const WORKED = {
  stop: shown(pushAt(0)),
  mirror: shown(pushAt(1)),
  drop: shown(DROP.bottom - DROP.top),
  half: shown(rebound(0.5).height),
  speed: shown(SPEED),
  impulse: shown(headOn(2).impulse),
  a: shown(headOn(2).a),
  b: shown(headOn(2).b),
  pairSpeed: shown(PAIR.speed),
  first: speedAfter(HAIR, 1),
  second: speedAfter(HAIR, 2),
  back: speedAfter(0, 0),
  each: speedAfter(0, 1),
};
