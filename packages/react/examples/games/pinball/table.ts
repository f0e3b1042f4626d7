// A playfield in centimetres, with y down the slope.
import type { Scene, SceneBall, SceneObstacle, Vec } from '@carom/core';
import { COLORS, pit, rail, side } from './parts.ts';

export const RADIUS = 1.35;
export const PLUNGER: Vec = { x: 48, y: 88 };
/** How far a flipper swings, from 30° below the level. */
export const SWING_DEG = 58;
export const LANES: readonly Vec[] = [18, 23, 28].map((x) => ({ x, y: 14 }));
export const TARGETS: readonly Vec[] = [
  { x: 11.5, y: 42 },
  { x: 23, y: 45 },
  { x: 34.5, y: 42 },
];
export const BUMPERS: readonly Vec[] = [
  { x: 16.5, y: 26 },
  { x: 29.5, y: 25 },
  { x: 23, y: 34 },
];

export const FLIPPERS = ['left', 'right'] as const;

export function ballAt(id: string, y: number, speed = 0): SceneBall {
  const velocity = { x: 0, y: -speed };
  return { id, center: { x: PLUNGER.x, y }, radius: RADIUS, velocity, color: '#dfe6f0' };
}

function rounds(
  name: string,
  centers: readonly Vec[],
  radius: number,
  more: object,
): SceneObstacle[] {
  return centers.map((center, n) => ({
    id: `${name}-${n}`,
    kind: 'circle',
    center,
    radius,
    ...more,
  }));
}

export const LAUNCH_SPEED = 160;

export const PINBALL: Scene = {
  version: 2,
  view: { x: -2, y: -2, width: 54, height: 98 },
  gravity: { x: 0, y: 120 },
  restitution: 0.45,
  balls: [ballAt('ball-0', PLUNGER.y - RADIUS)],
  obstacles: [
    ...rounds('bumper', BUMPERS, 3, { kick: 65, color: COLORS.bumper }),
    ...rounds('target', TARGETS, 1.4, { restitution: 0.7, color: COLORS.target }),
    ...rounds('lane', LANES, 0.6, { sensor: true, color: COLORS.lane }),
    {
      id: 'gate',
      kind: 'segment',
      start: { x: 46, y: 31 },
      end: { x: 50, y: 27 },
      oneWay: { x: -1, y: -1 },
      color: COLORS.lane,
    },
  ],
  outlines: [
    rail('M0 102 V25 A25 25 0 0 1 50 25 V102'),
    rail('M46 102 V31'),
    rail('M6.7 31.7 A19.5 19.5 0 0 1 9 13.8'),
    rail('M39.5 16 A15 15 0 0 1 40.5 30'),
    ...[15.5, 20.5, 25.5, 30.5].map((x) => rail(`M${x} 11.5 V16.5`)),
    ...side('left'),
    ...side('right'),
    {
      id: 'plunger',
      kind: 'box',
      center: { x: PLUNGER.x, y: PLUNGER.y + 6 },
      width: 2.6,
      height: 12,
      solid: true,
      restitution: 0,
      color: COLORS.target,
    },
    pit('drain', 0, 101, 46, 200),
    // Only a ball that has gone through a wall can reach these.
    pit('out-left', -205, -200, 200, 500),
    pit('out-right', 55, -200, 200, 500),
    pit('out-below', 47.5, 104, 7, 200),
  ],
};

/** Tested once a frame, the plunger would pass through the ball. So there it launches itself. */
export const SELF_LAUNCHING: Scene = { ...PINBALL, balls: [ballAt('ball-0', 85, LAUNCH_SPEED)] };
