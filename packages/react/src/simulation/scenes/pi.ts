import type { Scene } from '@carom/core';
import { ball, walls } from './parts.ts';

function build(): Scene {
  return {
    version: 1,
    view: { x: 0, y: 0, width: 400, height: 140 },
    balls: [ball([72, 70], 12), { ...ball([260, 70], 42, [-64, 0]), mass: 10_000 }],
    obstacles: walls([20, 14], [20, 126]),
  };
}

/** A wall, a light ball, and one 10,000 times as heavy. They make 314 impacts: the digits of π. */
export const PI_SCENE: Scene = /* @__PURE__ */ build();
