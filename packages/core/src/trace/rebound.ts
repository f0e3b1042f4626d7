import { TOUCH } from '../math/touch.ts';
import { addScaled, dot, leftNormal, length, scale, sub } from '../math/vec.ts';
import type { Vec } from '../types.ts';

/** Walls that meet at less than this many radians are taken to be parallel. */
const PARALLEL = 1e-12;
/** A ball that still pushes at a wall after this many reflections is rattling between two. */
const MOST_REFLECTIONS = 16;

function isFree(velocity: Vec, normals: readonly Vec[]): boolean {
  const least = -PARALLEL * length(velocity);
  return normals.every((normal) => dot(velocity, normal) >= least);
}

/** The nearest velocity that goes into no wall. In a plane it runs along one of them, or is zero. */
function slide(velocity: Vec, normals: readonly Vec[]): Vec {
  let best: Vec = { x: 0, y: 0 };
  let bestSpeed = TOUCH * length(velocity);
  for (const normal of normals) {
    if (dot(velocity, normal) > 0) continue;
    // Built on the tangent, so that what is left of a head-on hit still has an exact direction.
    const tangent = leftNormal(normal);
    const speed = dot(velocity, tangent);
    const along = scale(tangent, speed);
    if (Math.abs(speed) > bestSpeed && isFree(along, normals)) {
      best = along;
      bestSpeed = Math.abs(speed);
    }
  }
  return best;
}

/**
 * The velocity after meeting several walls at once: the push that would just stop the ball from
 * going into any of them, times 1 + restitution, and again if that sends it into one.
 */
export function rebound(incoming: Vec, normals: readonly Vec[], restitution: number): Vec {
  let velocity = incoming;
  if (normals.every((normal) => dot(velocity, normal) > 0)) return velocity;
  for (let round = 0; round < MOST_REFLECTIONS; round++) {
    const slid = slide(velocity, normals);
    velocity = addScaled(slid, sub(slid, velocity), restitution);
    if (isFree(velocity, normals)) return velocity;
  }
  return slide(velocity, normals);
}
