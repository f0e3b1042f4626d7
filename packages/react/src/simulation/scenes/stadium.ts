import type { Scene } from '@carom/core';
import { arc, ball, short, times, walls } from './parts.ts';

function build(): Scene {
  return {
    version: 1,
    view: { x: -214, y: -114, width: 428, height: 228 },
    // So small that they never meet, and each moves as if it were alone.
    balls: times(5, (index) => ball([-60, short(30 + index / 100)], 1e-6, [240, -130])),
    obstacles: [
      ...walls([-100, -100], [100, -100]),
      arc([100, 0], 100, 270, 90),
      ...walls([100, 100], [-100, 100]),
      arc([-100, 0], 100, 90, 270),
    ],
  };
}

/** Five specks set off side by side, a hundredth of a unit apart. A dozen bounces scatter them. */
export const STADIUM_SCENE: Scene = /* @__PURE__ */ build();
