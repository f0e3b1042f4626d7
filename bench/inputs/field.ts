import type { Ball, Shape, Vec } from '@carom/core';
import { distanceTo } from '../../packages/core/test/support/distance.ts';
import { seeded, type Random } from '../../packages/core/test/support/random.ts';
import { BALL_RADIUS } from './sweeps.ts';

// The side of the square that each shape has to itself, on average.
const SPACING = 8;
const MOVE_LENGTH = 2 * SPACING;

export interface Move {
  readonly ball: Ball;
  readonly motion: Vec;
}

export interface Field {
  readonly shapes: readonly Shape[];
  readonly moves: readonly Move[];
}

function shapeAt(center: Vec, kind: number, random: Random): Shape {
  if (kind === 0) return { kind: 'circle', center, radius: random(0.5, 2) };
  if (kind === 1) {
    const end = { x: center.x + random(-3, 3), y: center.y + random(-3, 3) };
    return { kind: 'segment', start: center, end };
  }
  const [radius, startDeg] = [random(0.5, 2), random(0, 360)];
  return { kind: 'arc', center, radius, startDeg, endDeg: startDeg + random(90, 300) };
}

/** Circles, segments and arcs in equal numbers, and moves that start clear of them all. */
export function field(shapeCount: number, moveCount: number): Field {
  const random = seeded(2);
  const side = SPACING * Math.sqrt(shapeCount);
  const anywhere = (): Vec => ({ x: random(0, side), y: random(0, side) });
  const shapes = Array.from({ length: shapeCount }, (_, i) => shapeAt(anywhere(), i % 3, random));
  const moves: Move[] = [];
  while (moves.length < moveCount) {
    const [center, angle] = [anywhere(), random(0, 2 * Math.PI)];
    if (shapes.some((shape) => distanceTo(shape, center) < 1.1 * BALL_RADIUS)) continue;
    const motion = { x: MOVE_LENGTH * Math.cos(angle), y: MOVE_LENGTH * Math.sin(angle) };
    moves.push({ ball: { center, radius: BALL_RADIUS }, motion });
  }
  return { shapes, moves };
}
