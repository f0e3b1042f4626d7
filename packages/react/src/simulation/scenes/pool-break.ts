import type { Scene } from '@carom/core';
import { ball, box, times } from './parts.ts';

function build(): Scene {
  const radius = 9;
  const rack = times(5, (row) =>
    times(row + 1, (place) =>
      ball([80 + row * radius * Math.sqrt(3), (2 * place - row) * radius], radius),
    ),
  );
  return {
    version: 2,
    view: { x: -214, y: -114, width: 428, height: 228 },
    balls: [ball([-120, 0], radius, [1100, 0]), ...rack.flat()],
    obstacles: box(-200, -100, 200, 100),
    restitution: 0.98,
    table: { sliding: 120, rolling: 12 },
  };
}

/** A cue ball sent dead straight at a tight rack, which opens in mirror image and rolls to rest. */
export const POOL_BREAK_SCENE: Scene = /* @__PURE__ */ build();
