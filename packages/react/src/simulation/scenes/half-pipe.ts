import type { Scene } from '@carom/core';
import { arc, ball, walls } from './parts.ts';

function build(): Scene {
  return {
    version: 2,
    view: { x: -215, y: -12, width: 430, height: 170 },
    // At rest on the left curve: 118 from its centre, by the triangle 7, 24, 25.
    balls: [ball([-153.28, 43.04], 12)],
    obstacles: [
      ...walls([-205, 10], [-170, 10]),
      arc([-40, 10], 130, 90, 180),
      ...walls([-40, 140], [40, 140]),
      arc([40, 10], 130, 0, 90),
      ...walls([170, 10], [205, 10]),
    ],
    gravity: { x: 0, y: 400 },
    restitution: 0,
    // Enough that it never slips, and so loses nothing.
    friction: 1.1,
  };
}

/** A ball that cannot bounce rolls through a half-pipe, and climbs to the height that it fell from. */
export const HALF_PIPE_SCENE: Scene = /* @__PURE__ */ build();
