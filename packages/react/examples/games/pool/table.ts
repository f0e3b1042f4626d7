// A seven-foot table, in metres, with the origin at its centre.
import { vec, type Scene, type SceneBall, type SceneOutline, type Vec } from '@carom/core';

export const RADIUS = 0.028575;
export const HALF: Vec = { x: 0.99, y: 0.495 };
export const CUSHION = 0.05;
export const HEAD_SPOT: Vec = { x: -HALF.x / 2, y: 0 };
export const FOOT_SPOT: Vec = { x: HALF.x / 2, y: 0 };

const HUES = ['#f2b90f', '#1f5fd6', '#d92b2b', '#7a3cb5', '#f07418', '#0c5c33', '#8a2a22'];
const RACK = [[1], [9, 2], [3, 8, 10], [11, 4, 12, 5], [6, 13, 7, 14, 15]];

/** The cue ball's id is `cue`, and any other's is its number. */
export function colorOf(id: string): string {
  return id === 'cue' ? '#fbf8ee' : (HUES[(Number(id) % 8) - 1] ?? '#15171c');
}

export function ballAt(id: string, center: Vec): SceneBall {
  return { id, center, radius: RADIUS, mass: 0.17, velocity: { x: 0, y: 0 }, color: colorOf(id) };
}

/** Its nose, between two jaws that lead into the pockets. */
function cushion(points: Vec[]): SceneOutline {
  const rubber = { restitution: 0.82, friction: 0.2, color: '#0b5138' };
  return { kind: 'polygon', points, solid: true, cornerRadius: 0.006, ...rubber };
}

const SIDES = [-1, 1];
const at = (x: number, y: number): Vec => ({ x, y });

export const CUSHIONS: readonly SceneOutline[] = SIDES.flatMap((sx) => [
  ...SIDES.map((sy) =>
    cushion([
      at(sx * 0.052, sy * (HALF.y + CUSHION)),
      at(sx * 0.066, sy * HALF.y),
      at(sx * (HALF.x - 0.085), sy * HALF.y),
      at(sx * (HALF.x - 0.03), sy * (HALF.y + CUSHION)),
    ]),
  ),
  cushion([
    at(sx * (HALF.x + CUSHION), 0.03 - HALF.y),
    at(sx * HALF.x, 0.085 - HALF.y),
    at(sx * HALF.x, HALF.y - 0.085),
    at(sx * (HALF.x + CUSHION), HALF.y - 0.03),
  ]),
]);

export const HOLE_RADIUS = 0.06;
export const HOLES: readonly Vec[] = SIDES.flatMap((sy) => [
  at(0, sy * (HALF.y + 0.055)),
  ...SIDES.map((sx) => at(sx * (HALF.x + 0.022), sy * (HALF.y + 0.022))),
]);

export const POOL: Scene = {
  version: 2,
  view: { x: -1.13, y: -0.635, width: 2.26, height: 1.27 },
  table: { sliding: 1.96, rolling: 0.14, spinning: 0.8 },
  restitution: 0.95,
  friction: 0.05,
  balls: [
    ballAt('cue', HEAD_SPOT),
    ...RACK.flatMap((numbers, row) =>
      numbers.map((number, place) =>
        ballAt(`${number}`, vec.addScaled(FOOT_SPOT, at(row * 3 ** 0.5, 2 * place - row), RADIUS)),
      ),
    ),
  ],
  // A sensor takes a ball at first touch. This one is touched as the centre comes over the hole.
  obstacles: HOLES.map((center) => ({
    kind: 'circle',
    center,
    radius: HOLE_RADIUS - RADIUS,
    sensor: 'absorb',
    color: '#0a0a0c',
  })),
  outlines: [...CUSHIONS],
};
