import type { Scene } from '@carom/core';
import { ball, times, walls } from './parts.ts';

function build(): Scene {
  return {
    version: 1,
    view: { x: 0, y: 0, width: 400, height: 130 },
    balls: [ball([50, 65], 18, [140, 0]), ...times(4, (index) => ball([164 + 36 * index, 65], 18))],
    obstacles: [...walls([16, 25], [16, 105]), ...walls([384, 25], [384, 105])],
  };
}

/** Five equal balls between two walls. As many leave the row as strike it. */
export const NEWTONS_CRADLE_SCENE: Scene = /* @__PURE__ */ build();
