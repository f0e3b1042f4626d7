import { withinTurn } from '../math/degrees.ts';
import { TOUCH } from '../math/touch.ts';
import { cross, distance, dot, fromDeg, length, scale, unit } from '../math/vec.ts';
import type { Orbit } from '../paths/orbit.ts';
import { arcGeometry } from '../shapes/geometry.ts';
import { shapeAt } from '../sweep/items.ts';
import type { Terrain } from '../sweep/terrain.ts';
import type { ArcShape, Ball, Contact, Vec } from '../types.ts';

/** A ball that leaves an arc's inside within this many radians of the tangent follows the curve. */
const SLIDING_ANGLE = 1e-6;

/** A slide round the inside of an arc. */
export interface Slide {
  readonly orbit: Orbit;
  /** How far the ball's centre travels before the arc ends, and its direction from the centre there. */
  readonly exit: { readonly after: number; readonly outwards: Vec } | null;
}

function slideOn(arc: ArcShape, wall: Contact, ball: Ball, velocity: Vec): Slide | null {
  const apart = distance(ball.center, arc.center);
  const fit = arc.radius - ball.radius;
  // The exact rim, unless the ball overlaps, so that rounding cannot build up from call to call.
  const radius = wall.depth === 0 ? fit : apart;
  const tolerance = TOUCH * (Math.abs(arc.center.x) + Math.abs(arc.center.y) + 2 * arc.radius);
  if (radius <= tolerance) return null;

  const outwards = scale(wall.normal, -1);
  const sense = cross(outwards, velocity) > 0 ? 1 : -1;
  const orbit: Orbit = { center: arc.center, radius, outwards, sense };
  if (arcGeometry(arc).isRing) return { orbit, exit: null };

  const toEnd = fromDeg(sense > 0 ? arc.endDeg : arc.startDeg);
  const turn = Math.atan2(sense * cross(outwards, toEnd), dot(outwards, toEnd));
  // A ball that is at the far end already, to rounding, has nothing left to slide on.
  if (Math.abs(turn) * radius <= 2 * tolerance) return null;
  return { orbit, exit: { after: withinTurn(turn) * radius, outwards: toEnd } };
}

/** The slide that a ball begins as it leaves these walls, if any. The tightest curve holds it. */
export function findSlide(
  walls: readonly Contact[],
  ball: Ball,
  velocity: Vec,
  terrain: Terrain,
): Slide | null {
  if (length(velocity) === 0) return null;
  let tightest: Slide | null = null;
  for (const wall of walls) {
    const shape = shapeAt(terrain.items, wall);
    if (wall.feature !== 'inner' || shape.kind !== 'arc') continue;
    if (dot(unit(velocity), wall.normal) > SLIDING_ANGLE) continue;
    const slide = slideOn(shape, wall, ball, velocity);
    if (slide && slide.orbit.radius < (tightest?.orbit.radius ?? Infinity)) tightest = slide;
  }
  return tightest;
}
