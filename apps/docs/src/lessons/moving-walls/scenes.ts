import { type Scene, type SceneObstacle, type Vec, vec } from '@carom/core';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import { ballAt, wallFrom } from '../../parts/scenes.ts';
import { energyOf } from '../momentum/totals.ts';

export const SWING_SECONDS = 3;

/** The ball's velocity once it has met the bat or the flipper. */
export const leaving = (scene: Scene): Vec => velocityOf(run(scene, SWING_SECONDS), 0);

/** A ball goes left at `speed`, and a bat goes right at `swing`. They meet after 1.5 s. */
export function batScene(speed: number, swing: number, restitution: number = 1): Scene {
  const x = 110 - 1.5 * swing;
  return {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 90 },
    restitution,
    balls: [ballAt(119 + 1.5 * speed, 52, -speed, 0, 9)],
    obstacles: [
      { ...wallFrom({ x, y: 20 }, { x, y: 80 }), velocity: { x: swing, y: 0 }, color: 'purple' },
    ],
  };
}

export const PIVOT: Vec = { x: 30, y: 100 };

/** A flipper turns at `omega` radians a second, and is level when it meets a ball at rest. */
export function flipperScene(distance: number, omega: number, restitution: number = 1): Scene {
  const spin = (omega * 180) / Math.PI;
  const flipper = wallFrom(PIVOT, vec.add(PIVOT, vec.fromDeg(8, 240)));
  return {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 142 },
    restitution,
    balls: [ballAt(PIVOT.x + distance, PIVOT.y - 8, 0, 0, 8)],
    obstacles: [
      { ...flipper, pivot: PIVOT, spinDegPerSec: -spin, reverseEvery: 16 / spin, color: 'purple' },
    ],
  };
}

export const GAS = { left: 14, top: 10, bottom: 110, length: 180, seconds: 8 };

function pistonAt(length: number): SceneObstacle {
  const x = GAS.left + length;
  return wallFrom({ x, y: GAS.top }, { x, y: GAS.bottom });
}

/** A gas in a cylinder, whose piston goes steadily to `length` in the time given. */
export function gasScene(length: number, seconds: number = GAS.seconds): Scene {
  const { left, top, bottom } = GAS;
  const balls = Array.from({ length: 32 }, (_, index) => {
    const { x, y } = vec.fromDeg(index * 137.508, 110);
    const ball = ballAt(
      left + 12 + 22 * (index % 8),
      top + 14 + 24 * Math.floor(index / 8),
      x,
      y,
      2,
    );
    return { ...ball, color: 'tomato' };
  });
  const velocity = { x: (length - GAS.length) / seconds, y: 0 };
  return {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 132 },
    balls,
    obstacles: [
      { ...pistonAt(GAS.length), velocity, reverseEvery: seconds, color: 'purple' },
      pistonAt(0),
      ...[top, bottom].map((y) => wallFrom({ x: left, y }, { x: 296, y })),
    ],
  };
}

/** How many times its first energy the gas has at the end of the stroke. */
export function heating(scene: Scene, seconds: number = GAS.seconds): number {
  return energyOf(run(scene, seconds).balls) / energyOf(scene.balls);
}

export const WORKED = {
  batted: shown(leaving(batScene(40, 20)).x),
  near: shown(-leaving(flipperScene(100, 0.4)).y),
  far: shown(-leaving(flipperScene(200, 0.4)).y),
};
