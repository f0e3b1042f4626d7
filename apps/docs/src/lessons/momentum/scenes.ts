import { createWorld, type Scene, type SceneBall, type Vec } from '@carom/core';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import { ballAt, sceneWith, wallFrom } from '../../parts/scenes.ts';
import { energyOf, momentumOf } from './totals.ts';

export const CRASH_SECONDS = 2.4;

/** A ball on a level line, whose size shows its mass. */
export function cart(x: number, y: number, speed: number, mass: number): SceneBall {
  return { ...ballAt(x, y, speed, 0, 10 * Math.cbrt(mass)), mass };
}

/** A ball of 1 kg runs into one of 2 kg, filmed by a camera that moves to the right. */
export function crashScene(restitution: number, camera: number = 0): Scene {
  const balls = [cart(90, 26, 60 - camera, 1), cart(170, 26, 0 - camera, 2)];
  return { ...sceneWith({ x: 0, y: 0, width: 300, height: 150 }, balls), restitution };
}

export function afterCrash(scene: Scene): readonly SceneBall[] {
  return run(scene, CRASH_SECONDS).balls;
}

export const COUNT_SPEED = 30;

/** A ball of 1 kg between a wall and a heavier one. */
export function countScene(mass: number): Scene {
  return sceneWith(
    { x: 0, y: 0, width: 300, height: 76 },
    [
      { ...ballAt(170, 38, -COUNT_SPEED, 0, 12 + 3 * Math.log10(mass)), mass },
      ballAt(90, 38, 0, 0, 12),
    ],
    wallFrom({ x: 16, y: 8 }, { x: 16, y: 68 }),
  );
}

/** The heavy ball's velocity as x and the light one's as y: at the start, and after each hit. */
export function statesOf(scene: Scene): Vec[] {
  const note = (): void =>
    void states.push({ x: world.ball(0).velocity.x, y: world.ball(1).velocity.x });
  const states: Vec[] = [];
  const world = createWorld(scene, { onImpact: note });
  note();
  world.advance(1e5);
  return states;
}

export const hitsAt = (mass: number): number => statesOf(countScene(mass)).length - 1;

const stuck = run(crashScene(0), CRASH_SECONDS);

export const WORKED = {
  momentum: shown(momentumOf(stuck.balls).x),
  energy: shown(energyOf(crashScene(0).balls)),
  kept: shown(energyOf(stuck.balls)),
  together: shown(velocityOf(stuck, 0).x),
  inside: shown(energyOf(crashScene(1, velocityOf(stuck, 0).x).balls)),
  one: hitsAt(1),
  hundred: hitsAt(100),
  tenThousand: hitsAt(10_000),
};
