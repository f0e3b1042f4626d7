import { type Scene, type SceneBall, type Vec, vec } from '@carom/core';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import { angleBetween, ballAt, nth, wallFrom } from '../../parts/scenes.ts';

export const SECONDS = 3;
export const SPHERE = 0.4;
export const GRAVITY = 200;
export const GRIP = 0.2;

/** The spin of a ball whose rim goes round at this speed. */
export const spinOf = (rimSpeed: number, radius: number): number =>
  (rimSpeed / radius) * (180 / Math.PI);

/** A ball set down on a rough floor. Below zero, its rim speed is backspin. */
export function skidScene(speed: number, rimSpeed: number, inertia: number = SPHERE): Scene {
  const ball = { ...ballAt(56, 46, speed, 0, 16), inertia, spinDegPerSec: spinOf(rimSpeed, 16) };
  return {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 84 },
    gravity: { x: 0, y: GRAVITY },
    friction: GRIP,
    restitution: 0,
    balls: [ball],
    obstacles: [wallFrom({ x: -300, y: 62 }, { x: 600, y: 62 })],
  };
}

export const finalSpeed = (scene: Scene): number => velocityOf(run(scene, SECONDS), 0).x;

const DOWNHILL: Vec = { x: 0.96, y: 0.28 };
const UP: Vec = { x: 0.28, y: -0.96 };

/** Each racer starts at rest on a slope of its own. All the slopes are equally steep. */
export function raceScene(...racers: Pick<SceneBall, 'radius' | 'inertia' | 'mass'>[]): Scene {
  const startOf = (lane: number): Vec => ({ x: 26, y: 36 + 38 * lane });
  return {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 156 },
    gravity: { x: 0, y: GRAVITY },
    friction: 0.5,
    restitution: 0,
    balls: racers.map((racer, lane) => ({
      ...racer,
      center: vec.addScaled(startOf(lane), UP, racer.radius),
      velocity: { x: 0, y: 0 },
    })),
    obstacles: racers.map((_, lane) =>
      wallFrom(
        vec.addScaled(startOf(lane), DOWNHILL, -18),
        vec.addScaled(startOf(lane), DOWNHILL, 272),
      ),
    ),
  };
}

/** How far each racer has gone when the race ends. */
export function distancesOf(scene: Scene): number[] {
  return run(scene, SECONDS).balls.map(({ center, path }) => vec.distance(nth(path, 0), center));
}

export const SHOT_SECONDS = 2.2;
const AHEAD: Vec = { x: 1, y: 0 };

/** A pool shot that sends B off at `cutDeg`. A rolls on cloth, or slides where there is none. */
export function shotScene(cutDeg: number, isRolling: boolean): Scene {
  const cue = ballAt(30, 84, 80, 0, 9);
  const { x, y } = vec.add({ x: 100, y: 84 }, vec.fromDeg(-cutDeg, 18));
  return {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 168 },
    ...(isRolling && { table: { sliding: 30, rolling: 0.5 } }),
    balls: [isRolling ? { ...cue, roll: cue.velocity } : cue, ballAt(x, y, 0, 0, 9)],
    obstacles: [],
  };
}

/** How far from the line of the shot each ball is heading in the end, in degrees. */
export function turnsOf(scene: Scene): { a: number; b: number } {
  const end = run(scene, SHOT_SECONDS);
  return { a: angleBetween(AHEAD, velocityOf(end, 0)), b: angleBetween(AHEAD, velocityOf(end, 1)) };
}

const race = distancesOf(raceScene({ radius: 10, inertia: SPHERE }, { radius: 10, inertia: 1 }));

export const WORKED = {
  rolls: shown(finalSpeed(skidScene(70, 0))),
  sphere: shown(nth(race, 0)),
  hoop: shown(nth(race, 1)),
  thick: shown(turnsOf(shotScene(15, true)).a, 0),
  half: shown(turnsOf(shotScene(30, true)).a, 0),
  thin: shown(turnsOf(shotScene(50, true)).a, 0),
};
