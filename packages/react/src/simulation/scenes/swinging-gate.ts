import type { Scene } from '@carom/core';
import { ball, times, walls } from './parts.ts';

function build(): Scene {
  return {
    version: 2,
    view: { x: -210, y: -20, width: 420, height: 290 },
    // Just over a ramp that falls 1 in 10.
    balls: times(9, (index) => ball([-30 - 20 * index, 10 - 2 * index], 7)),
    obstacles: [
      ...walls([-200, 3], [-20, 21]),
      ...walls([16, -8], [16, 50]),
      ...walls([-150, 110], [-150, 260], [150, 260], [150, 110]),
      ...walls([0, 165], [0, 260]),
      ...walls([-40, 80], [40, 130]).map((gate) => ({
        ...gate,
        pivot: { x: 0, y: 105 },
        spinDegPerSec: -64,
        reverseEvery: 1,
      })),
    ],
    gravity: { x: 0, y: 300 },
    restitution: 0.3,
    friction: 0.3,
    rollingFriction: 0.03,
  };
}

/** Balls roll off a ramp, and a gate that swings to and fro deals them into two bins. */
export const SWINGING_GATE_SCENE: Scene = /* @__PURE__ */ build();
