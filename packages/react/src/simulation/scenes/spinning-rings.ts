import type { Scene } from '@carom/core';
import { arc, ball, box, times } from './parts.ts';

function build(): Scene {
  const spins = [70, -55, 45, -35];
  const rings = times(4, (index) => ({
    ...arc([0, 0], 42 + 24 * index, 160 + 80 * index, 430 + 80 * index),
    spinDegPerSec: spins[index] ?? 0,
  }));
  return {
    version: 1,
    view: { x: -212, y: -146, width: 424, height: 292 },
    balls: [ball([-14, -16], 6, [170, -60])],
    obstacles: [...rings, ...box(-200, -136, 200, 136)],
    gravity: { x: 0, y: 120 },
  };
}

/** A ball inside four spinning rings finds the gap in each, and gets out. */
export const SPINNING_RINGS_SCENE: Scene = /* @__PURE__ */ build();
