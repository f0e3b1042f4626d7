import type { Vec } from '@carom/core';
import type { Cubic, Track } from '../engines/types.ts';

const STARTS = [0.1, 0.5, 0.9];
const NEWTON_STEPS = 8;

/** The nearest point of a gentle cubic that Newton's method finds from `start`. */
function footOn([p0, p1, p2, p3]: Cubic, point: Vec, start: number): Vec {
  const [ax, ay] = [3 * (p1.x - p0.x), 3 * (p1.y - p0.y)];
  const [bx, by] = [3 * (p2.x - p1.x) - ax, 3 * (p2.y - p1.y) - ay];
  const [cx, cy] = [p3.x - p0.x - ax - bx, p3.y - p0.y - ay - by];
  let t = start;
  for (let step = 0; ; step++) {
    const x = p0.x + (ax + (bx + cx * t) * t) * t;
    const y = p0.y + (ay + (by + cy * t) * t) * t;
    if (step === NEWTON_STEPS) return { x, y };
    const vx = ax + (2 * bx + 3 * cx * t) * t;
    const vy = ay + (2 * by + 3 * cy * t) * t;
    const speed = vx * vx + vy * vy;
    const bend = (x - point.x) * (2 * bx + 6 * cx * t) + (y - point.y) * (2 * by + 6 * cy * t);
    // Held up, the slope keeps the method going downhill where the curve bends round the point.
    t -= ((x - point.x) * vx + (y - point.y) * vy) / Math.max(speed + bend, speed / 8);
    t = Math.min(1, Math.max(0, t));
  }
}

const apart = (a: Vec, b: Vec): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** From the nearest point of the true curves to `point`. It knows nothing of arcs or polylines. */
export function awayFromTrack({ curves }: Track, point: Vec): Vec {
  let [foot, least] = [point, Infinity];
  const keep = (other: Vec): void => {
    const distance = apart(other, point);
    if (distance < least) [foot, least] = [other, distance];
  };
  for (const cubic of curves) keep(cubic[0]);
  for (const cubic of curves) {
    // No point of these curves is farther from its start than its end is.
    if (apart(cubic[0], point) - apart(cubic[0], cubic[3]) > least) continue;
    for (const start of STARTS) keep(footOn(cubic, point, start));
  }
  return { x: point.x - foot.x, y: point.y - foot.y };
}
