import { vec, type Ball, type Hit, type Shape, type Vec } from '@carom/core';
import { clearance, distanceTo } from './distance.ts';

export interface SweepCase {
  ball: Ball;
  motion: Vec;
  obstacles: Shape[];
}

const SAMPLES = 100;

/** Steps by the clearance, which cannot jump over anything, and so finds sinking between samples. */
function marchesIntoSomething(
  { ball, motion, obstacles }: SweepCase,
  until: number,
  noise: number,
) {
  const speed = vec.length(motion);
  let t = 0;
  for (let step = 0; step < 2000 && t < until && speed > 0; step++) {
    const gap = clearance(obstacles, vec.addScaled(ball.center, motion, t)) - ball.radius;
    if (gap < -noise) return t > 0;
    t += (gap + 2 * noise) / speed;
  }
  return false;
}

/** What is wrong with a hit or a miss, by the definition and an independent distance. Null if nothing. */
export function faultInSweep(sweepCase: SweepCase, hit: Hit | null, noise = 1e-9): string | null {
  const { ball, motion, obstacles } = sweepCase;
  const t = hit?.t ?? 1;
  const depthAt = (shape: Shape, when: number) =>
    ball.radius - distanceTo(shape, vec.addScaled(ball.center, motion, when));
  if (marchesIntoSomething(sweepCase, t, noise)) return 'marching meets an obstacle before t';

  // A ball that starts overlapped cannot be marched, so its depth is sampled too.
  for (const shape of obstacles) {
    let before = depthAt(shape, 0);
    for (let i = 1; i <= SAMPLES; i++) {
      const depth = depthAt(shape, (i / SAMPLES) * t);
      if (depth - Math.max(before, 0) >= noise) return 'the ball sinks before t';
      before = depth;
    }
  }
  for (const { index, depth, point, normal } of hit?.contacts ?? []) {
    const shape = obstacles[index] as Shape;
    const center = vec.addScaled(point, normal, ball.radius - depth);
    if (!(Math.abs(depthAt(shape, t) - depth) <= noise)) return 'the depth is wrong';
    if (!(Math.abs(distanceTo(shape, point)) <= noise)) return 'the point is not on the shape';
    if (!(vec.distance(center, hit?.center ?? center) <= noise))
      return 'the normal misses the ball';
    const sinks = [1e-4, 1e-6, 1e-8].some((ahead) => depthAt(shape, t + ahead) > depthAt(shape, t));
    if (!sinks) return 'going on would not sink the ball';
  }
  return null;
}
