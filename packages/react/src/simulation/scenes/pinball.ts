import type { Scene } from '@carom/core';
import { arc, ball, peg, walls } from './parts.ts';

function build(): Scene {
  return {
    version: 1,
    view: { x: -200, y: -12, width: 400, height: 254 },
    balls: [
      ball([-140, 130], 8, [50, -300]),
      ball([22, 32], 8, [150, 20]),
      ball([128, 92], 8, [-110, 150]),
    ],
    obstacles: [
      ...walls([-90, 0], [90, 0]),
      arc([90, 90], 90, 270, 360),
      ...walls([180, 90], [180, 180], [0, 230], [-180, 180], [-180, 90]),
      arc([-90, 90], 90, 180, 270),
      peg([-62, 84], 22),
      peg([62, 84], 22),
      peg([0, 150], 22),
    ],
    gravity: { x: 0, y: 260 },
  };
}

/** Three balls among round bumpers on a closed table. They lose no energy, and never stop. */
export const PINBALL_SCENE: Scene = /* @__PURE__ */ build();
