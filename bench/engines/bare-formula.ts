import type { Ball, Hit, Vec } from '@carom/core';
import type { Adapter } from './types.ts';

// A yardstick for the language itself: the school formula between the objects that `sweep` takes and
// gives. It knows nothing of touching, grazes, overlap or numbers of extreme size.

const isFine = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= 1e300;
const isRound = ({ center, radius }: Ball): boolean =>
  isFine(center.x) && isFine(center.y) && isFine(radius) && radius >= 0;

function bareSweep(ball: Ball, motion: Vec, circle: Ball): Hit | null {
  if (!isRound(ball) || !isRound(circle) || !isFine(motion.x) || !isFine(motion.y)) {
    throw new RangeError('Bad input');
  }
  const dx = ball.center.x - circle.center.x;
  const dy = ball.center.y - circle.center.y;
  const reach = ball.radius + circle.radius;
  const a = motion.x * motion.x + motion.y * motion.y;
  const b = dx * motion.x + dy * motion.y;
  const t = (-b - Math.sqrt(b * b - a * (dx * dx + dy * dy - reach * reach))) / a;
  if (!(t >= 0 && t <= 1)) return null;
  const normal = { x: (dx + t * motion.x) / reach, y: (dy + t * motion.y) / reach };
  const center = { x: ball.center.x + t * motion.x, y: ball.center.y + t * motion.y };
  const point = { x: center.x - ball.radius * normal.x, y: center.y - ball.radius * normal.y };
  return { t, center, contacts: [{ index: 0, feature: 'outer', point, normal, depth: 0 }] };
}

/** Kept, or the compiler would see that most of a hit is never read, and not build it. */
export let lastHit: Hit | null = null;

export const adapter: Adapter = {
  sweeper: (shapes) => (query, answer) => {
    lastHit = bareSweep(query.ball, query.motion, shapes[query.target] as Ball);
    if (!lastHit) return false;
    answer.t = lastHit.t;
    answer.normalX = lastHit.contacts[0].normal.x;
    answer.normalY = lastHit.contacts[0].normal.y;
    return true;
  },
};
