import type { Scene } from '@carom/core';

/** The scene that `SweptBalls` opens on: a ball that is clear at both ends of its move, yet hits. */
export const SWEPT_BALLS_SCENE: Scene = {
  version: 1,
  view: { x: 0, y: 0, width: 340, height: 210 },
  balls: [{ center: { x: 40, y: 44 }, radius: 16, velocity: { x: 255, y: 112 } }],
  obstacles: [
    { kind: 'circle', center: { x: 186, y: 156 }, radius: 34 },
    { kind: 'circle', center: { x: 62, y: 150 }, radius: 24 },
    { kind: 'circle', center: { x: 150, y: 32 }, radius: 18 },
  ],
};

/** The scene that `BallArcScene` opens on: the standard arc, met from outside. */
export const BALL_ARC_SCENE: Scene = {
  version: 1,
  view: { x: 40, y: 14, width: 221, height: 136 },
  balls: [{ center: { x: 70, y: 40 }, radius: 10, velocity: { x: 160, y: 60 } }],
  obstacles: [{ kind: 'arc', center: { x: 170, y: 90 }, radius: 30, startDeg: 135, endDeg: 315 }],
};
