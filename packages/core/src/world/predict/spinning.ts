import type { Feature } from '../../features/feature.ts';
import { hypotenuse } from '../../math/lengths.ts';
import { timeToRise } from '../../math/quadratic.ts';
import type { ArcCollider } from '../../shapes/arc.ts';
import { SKIN } from '../resting.ts';
import type { Wall } from '../state/wall.ts';
import { Touch } from '../touch.ts';
import type { Flight } from './flight.ts';

/** After this many steps the search stops where it is, and the ball looks again from there. */
const MOST_STEPS = 48;

/** When a flight meets a spinning arc. With no feature, it is clear until then. */
export interface Meeting {
  readonly after: number;
  readonly feature: Feature | null;
}

const touch = new Touch();

/** The faces are those of the still circle. Only whether they exist depends on the time. */
function meetFaces(flight: Flight, wall: Wall, arc: ArcCollider, now: number): Meeting {
  const { path, pace } = flight;
  let soonest: Meeting = { after: Infinity, feature: null };
  for (const face of arc.features) {
    if (face.isEnd || pace === 0) continue;
    for (let found = path.firstStretch(face); found; found = path.nextStretch(face)) {
      const after = path.from / pace;
      if (after >= soonest.after) break;
      flight.flyTo(after);
      wall.turnTo(now, after);
      if (arc.isNearest(face, path)) soonest = { after, feature: face };
    }
  }
  return soonest;
}

/** How long the ball, where it is now, is sure not to sink into this end. 0 if it is sinking. */
function safeTime(flight: Flight, wall: Wall, arc: ArcCollider, end: Feature): number {
  const { path, ball } = flight;
  end.measure(path);
  touch.ofWall(path, ball, wall, end, flight.gx, flight.gy);
  const gap = path.height - path.radius;
  // The distance to a point bends down no faster than the two accelerate.
  if (gap > path.tolerance) return timeToRise(gap, touch.closing, touch.pull);
  if (arc.isNearest(end, path)) {
    const isSinking = touch.closing >= 0 && (touch.closing > 0 || touch.pressing > 0);
    if (isSinking) return 0;
    return timeToRise(path.tolerance, touch.closing, touch.pull);
  }
  // It has sunk into something nearer, so the end cannot count before the ball has come level with it.
  const offRim = hypotenuse(ball.x - arc.outer.x, ball.y - arc.outer.y) - arc.outer.radius;
  const aside = Math.max((path.height - Math.abs(offRim)) / 2, (SKIN * ball.radius) / 4);
  return timeToRise(aside, touch.speeds, touch.pull);
}

/** How long the ball needs to come within reach of the circle that the ends run on. */
function timeToRim({ path, ball, gx, gy }: Flight, { outer }: ArcCollider): number {
  outer.measure(path);
  const gap = Math.abs(path.height) - path.radius;
  const speed = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
  return gap > 0 ? timeToRise(gap, speed, Math.sqrt(gx * gx + gy * gy)) : 0;
}

/** The ends have no closed form, so the ball advances by steps that are sure to be safe. */
export function meetSpinning(
  flight: Flight,
  wall: Wall,
  arc: ArcCollider,
  now: number,
  until: number,
): Meeting {
  const face = meetFaces(flight, wall, arc, now);
  const ends = arc.features.filter((feature) => feature.isEnd);
  let after = 0;
  for (let step = 0; step < MOST_STEPS; step++) {
    flight.flyTo(after);
    wall.turnTo(now, after);
    let safe = Infinity;
    for (const end of ends) {
      const time = safeTime(flight, wall, arc, end);
      // A step that the time has no digits for means that the ball has arrived.
      if (after + time === after) return { after, feature: end };
      safe = Math.min(safe, time);
    }
    after += Math.max(safe, timeToRim(flight, arc));
    if (!(after < Math.min(face.after, until))) return face;
  }
  return { after, feature: null };
}
