import { vec, type Scene, type SceneObstacle } from '@carom/core';
import { box as wallsOf } from '../../packages/core/test/support/shapes.ts';
import { RADIUS } from './radius.ts';

const PITCH = 8 * RADIUS;
const BALLS = 5;

export const PADDLE = { id: 'paddle', y: PITCH / 8, length: PITCH, travel: 4 * PITCH } as const;

/** A square of pegs, with a few balls among them, and a paddle along one side. */
export function pegField(count: number): Scene {
  const across = Math.round(Math.sqrt(count));
  const pegs = Array.from({ length: count }, (_, index): SceneObstacle => ({
    kind: 'circle',
    center: { x: PITCH * ((index % across) + 0.5), y: PITCH * (Math.floor(index / across) + 0.5) },
    radius: RADIUS,
  }));
  const balls = Array.from({ length: BALLS }, (_, index) => ({
    center: { x: PITCH * (index + 1), y: PITCH },
    radius: RADIUS,
    velocity: vec.fromDeg(20 + 31 * index, 30),
  }));
  const paddle: SceneObstacle = {
    id: PADDLE.id,
    kind: 'segment',
    start: { x: 0, y: PADDLE.y },
    end: { x: PADDLE.length, y: PADDLE.y },
  };
  const walls = wallsOf(across * PITCH, across * PITCH);
  return { version: 2, balls, obstacles: [paddle, ...walls, ...pegs] };
}
