import type { Scene } from '@carom/core';
import { arc, ball, walls } from './parts.ts';

function build(): Scene {
  return {
    version: 1,
    view: { x: -215, y: -70, width: 430, height: 222 },
    balls: [ball([-158, -40], 12)],
    obstacles: [
      ...walls([-205, 10], [-170, 10]),
      arc([-40, 10], 130, 90, 180),
      ...walls([-40, 140], [40, 140]),
      arc([40, 10], 130, 0, 90),
      ...walls([170, 10], [205, 10]),
    ],
    gravity: { x: 0, y: 400 },
    restitution: 0,
  };
}

/** A ball drops into a half-pipe, slides through, and climbs to the height that it fell from. */
export const HALF_PIPE_SCENE: Scene = /* @__PURE__ */ build();
