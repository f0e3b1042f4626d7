import { RADIANS_PER_DEGREE } from '../../math/degrees.ts';
import { hypotenuse } from '../../math/lengths.ts';
import type { Survey } from '../contacts/survey.ts';
import type { Mover } from '../state/leg.ts';
import type { Wall } from '../walls/wall.ts';

const MOST_STEPS = 256;
/** In radii: the room that one step looks for, and the gap below which the answer is left open. */
const WIDE = 16;
const NARROW = 1e-3;

/**
 * Is a still ball clear of all that a swinging or sliding wall will ever sweep? Then it needs no
 * forecast at each stroke, and the world can be at rest. False where that is too close to call.
 */
export function isOutOfReach(
  survey: Survey,
  ball: Mover,
  slot: number,
  { course, outer }: Wall,
  now: number,
): boolean {
  const isStill = ball.vx === 0 && ball.vy === 0 && ball.ax === 0 && ball.ay === 0;
  if (!isStill || !course || course.stroke === Infinity) return false;
  const { rate, firstEnd, stroke } = course;
  // No point of the wall is quicker, so none can close a gap sooner than this allows.
  const speed = hypotenuse(rate.x, rate.y) + Math.abs(rate.deg) * RADIANS_PER_DEGREE * outer;
  const end = Math.max(now, firstEnd) + 2 * stroke;
  let time = now;
  for (let steps = 0; steps < MOST_STEPS && time < end; steps++) {
    const gap = survey.gapTo(ball, slot, time, WIDE * ball.radius);
    if (gap < NARROW * ball.radius) return false;
    time += gap / speed;
  }
  return time >= end;
}
