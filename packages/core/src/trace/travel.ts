import { RADIANS_PER_DEGREE } from '../math/degrees.ts';
import { add, addScaled, leftNormal, length, scale } from '../math/vec.ts';
import { OrbitPath } from '../paths/orbit.ts';
import { StraightPath } from '../paths/straight.ts';
import type { Terrain } from '../sweep/terrain.ts';
import type { Ball, Hit, Leg, Vec } from '../types.ts';
import type { Slide } from './slide.ts';

/** One leg of a move: up to a hit, the end of an arc, or the end of the time. */
export interface Travel {
  /** The fraction of the whole move that it took. */
  readonly took: number;
  readonly center: Vec;
  readonly velocity: Vec;
  readonly contacts: Hit['contacts'] | null;
  readonly around?: Leg['around'];
}

const straight = new StraightPath();

export function travelStraight(ball: Ball, velocity: Vec, time: number, terrain: Terrain): Travel {
  const motion = scale(velocity, time);
  straight.set(ball, motion);
  const hit = terrain.firstHit(straight);
  return hit
    ? { took: time * hit.t, center: hit.center, velocity, contacts: hit.contacts }
    : { took: time, center: add(ball.center, motion), velocity, contacts: null };
}

export function travelRound(
  ball: Ball,
  velocity: Vec,
  time: number,
  terrain: Terrain,
  { orbit, exit }: Slide,
): Travel {
  const speed = length(velocity);
  const leaves = exit !== null && exit.after < speed * time;
  const path = new OrbitPath(orbit, ball.radius, leaves ? exit.after : speed * time);
  const hit = terrain.firstHit(path);
  if (!hit) {
    path.at = path.length;
    path.place();
  }
  const around = {
    center: orbit.center,
    turnDeg: (orbit.sense * path.at) / orbit.radius / RADIANS_PER_DEGREE,
  };
  const took = hit || leaves ? Math.min(path.at / speed, time) : time;
  if (leaves && !hit) {
    // Taken from the end's own angle, so that the ball lines up exactly with a wall that joins there.
    const center = addScaled(orbit.center, exit.outwards, orbit.radius);
    const tangent = scale(leftNormal(exit.outwards), -orbit.sense * speed);
    return { took, center, velocity: tangent, contacts: null, around };
  }
  return {
    took,
    center: { x: path.x, y: path.y },
    velocity: scale({ x: path.ux, y: path.uy }, speed),
    contacts: hit?.contacts ?? null,
    around,
  };
}
