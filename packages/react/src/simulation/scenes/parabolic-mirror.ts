import type { Scene } from '@carom/core';
import { speck, spot, times, walls } from './parts.ts';

function build(): Scene {
  // Out of sight, so that the run ends when the rays have gone.
  const screens = walls([200, -200], [-240, -200], [-240, 200], [200, 200]);
  return {
    version: 2,
    view: { x: -100, y: -125, width: 320, height: 250 },
    balls: times(10, (index) => speck([-80, 20 * index - 90], [160, 0])),
    obstacles: [
      spot([120, 0], 'F'),
      ...screens.map((screen) => ({ ...screen, sensor: 'absorb' as const })),
    ],
    // A quadratic Bézier curve is a parabola: here x = 200 − y² / 320.
    outlines: [{ kind: 'path', d: 'M 168.75 -100 Q 231.25 0 168.75 100' }],
  };
}

/** Specks come in side by side, and a parabola sends them all through its focus at the same moment. */
export const PARABOLIC_MIRROR_SCENE: Scene = /* @__PURE__ */ build();
