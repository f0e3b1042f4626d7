import type { Scene } from '@carom/core';

/** The scene that `SweptBalls` opens on: a ball that is clear at both ends of its move, yet hits. */
export const SWEPT_BALLS_SCENE: Scene = {
  version: 1,
  view: { x: 0, y: 0, width: 340, height: 200 },
  balls: [{ center: { x: 40, y: 130 }, radius: 16, velocity: { x: 260, y: -60 } }],
  obstacles: [
    { kind: 'circle', center: { x: 190, y: 128 }, radius: 32 },
    { kind: 'circle', center: { x: 105, y: 45 }, radius: 22 },
    { kind: 'circle', center: { x: 285, y: 155 }, radius: 18 },
  ],
};

/** The scene that `BallArcScene` opens on: the standard arc, met from outside. */
export const BALL_ARC_SCENE: Scene = {
  version: 1,
  view: { x: 40, y: 14, width: 221, height: 136 },
  balls: [{ center: { x: 70, y: 40 }, radius: 10, velocity: { x: 160, y: 60 } }],
  obstacles: [{ kind: 'arc', center: { x: 170, y: 90 }, radius: 30, startDeg: 135, endDeg: 315 }],
};
