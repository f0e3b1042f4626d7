import { createWorld, vec, type Scene, type Vec } from '@carom/core';
import { at } from './shapes.ts';
import { energyOf, worstOverlap } from './worlds.ts';

/** The overlap that balls in lasting contact may have. */
export const PILE_OVERLAP = 0.015;
const LIFT = 0.002;

/** The most that lifting every ball by this share of its radius could add. */
const liftOf = ({ balls, gravity = at(0, 0) }: Scene) =>
  balls.reduce((sum, { mass = 1, radius }) => sum + mass * vec.length(gravity) * LIFT * radius, 0);

/** The first invariant that a world breaks in its pen within so many frames of 0.1 s. Null if none. */
export function faultInWorld(
  scene: Scene,
  holds: (p: Vec) => boolean,
  frames: number,
): string | null {
  const world = createWorld(scene);
  const start = energyOf(scene);
  const allowed = 1e-10 * (Math.abs(start) + liftOf(scene) / LIFT) + liftOf(scene);
  const isDriven = scene.obstacles.some((obstacle) => obstacle.spinDegPerSec);
  for (let frame = 0; frame < frames; frame++) {
    const { status } = world.advance(0.1);
    const now = world.snapshot();
    const gain = isDriven ? 0 : energyOf(now) - start;
    if (status !== 'complete') return `the status is ${status}`;
    if (!now.balls.every((ball) => holds(ball.center))) return 'a ball has escaped';
    if (!(worstOverlap(now) < PILE_OVERLAP)) return 'a ball has sunk too deep';
    if (!(gain <= allowed)) return 'energy was gained';
    if (scene.restitution === 1 && gain < -allowed) return 'energy was lost';
  }
  return null;
}
