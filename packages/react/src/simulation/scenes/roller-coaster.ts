import type { Scene } from '@carom/core';
import { ball } from './parts.ts';

function build(): Scene {
  const d =
    'M 0 0 L 45 60 C 75 100 90 170 140 170 C 200 170 260 62 360 62 S 480 130 530 130 S 600 80 620 0';
  return {
    version: 2,
    view: { x: -16, y: -24, width: 652, height: 214 },
    // At rest on the first slope, by the triangle 3, 4, 5.
    balls: [ball([23, 14], 10)],
    obstacles: [],
    outlines: [{ kind: 'path', d }],
    gravity: { x: 0, y: 400 },
    restitution: 0,
  };
}

/** A ball slides over the hills of a curved track and back, with no impact and no energy lost. */
export const ROLLER_COASTER_SCENE: Scene = /* @__PURE__ */ build();
