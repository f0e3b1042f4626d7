import type { Ball, Shape, Vec } from '@carom/core';
import { distanceTo } from '../../packages/core/test/support/distance.ts';
import type { Swept, Track } from '../engines/types.ts';
import { awayFromTrack } from './track.ts';

const TOUCHING = 1e-13;
const MOST_STEPS = 1e7;

export function centerAt({ center }: Ball, motion: Vec, t: number): Vec {
  return { x: center.x + t * motion.x, y: center.y + t * motion.y };
}

export function distanceFrom(shape: Shape | Track, point: Vec): number {
  if (shape.kind !== 'track') return distanceTo(shape, point);
  const { x, y } = awayFromTrack(shape, point);
  return Math.hypot(x, y);
}

/**
 * When a ball that starts clear first touches a shape, or null. It solves no equation: the ball steps
 * forward by its distance from the shape, which can never take it through.
 */
export function march(ball: Ball, motion: Vec, shape: Shape | Track): number | null {
  const length = Math.hypot(motion.x, motion.y);
  for (let t = 0, steps = 0; t <= 1; steps++) {
    const gap = distanceFrom(shape, centerAt(ball, motion, t)) - ball.radius;
    if (gap < TOUCHING) return t;
    if (steps > MOST_STEPS) throw new Error('The reference cannot tell this graze from a hit');
    t += gap / length;
  }
  return null;
}

/** The direction from the nearest point of a shape to `point`, of any length. */
export function awayFrom(shape: Swept, point: Vec): Vec {
  if (shape.kind === 'track') return awayFromTrack(shape, point);
  const radial = { x: point.x - shape.center.x, y: point.y - shape.center.y };
  if (shape.kind === 'circle') return radial;
  const turn = (Math.atan2(radial.y, radial.x) * 180) / Math.PI - shape.startDeg;
  const past = ((turn % 360) + 360) % 360;
  const span = shape.endDeg - shape.startDeg;
  const nearerEnd = past - span < 360 - past ? span : 0;
  const angle = ((shape.startDeg + (past <= span ? past : nearerEnd)) * Math.PI) / 180;
  return {
    x: radial.x - shape.radius * Math.cos(angle),
    y: radial.y - shape.radius * Math.sin(angle),
  };
}
