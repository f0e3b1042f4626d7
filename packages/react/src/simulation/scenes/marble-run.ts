import type { Scene } from '@carom/core';
import { arc, ball, peg, times, walls } from './parts.ts';

function build(): Scene {
  const wheel = { pivot: { x: 70, y: 182 }, spinDegPerSec: -90 };
  return {
    version: 2,
    view: { x: -14, y: -14, width: 428, height: 318 },
    balls: times(5, (index) => ball([16 + 52 * index, 12 + 7 * index], 7)),
    obstacles: [
      ...walls([0, 20], [310, 62]),
      // A banked turn, and the ramp that leaves it on a tangent.
      arc([340, 62], 50, 250, 81.87),
      ...walls([347.07, 111.5], [95, 147.51]),
      ...walls([220, 96], [220, 134]).map((beam) => ({ ...beam, sensor: true })),
      ...[...walls([46, 182], [94, 182]), ...walls([70, 158], [70, 206])].map((vane) => ({
        ...vane,
        ...wheel,
      })),
      ...walls([0, 0], [0, 226], [300, 270]),
      { ...peg([22, 140], 10), kick: 60 },
      ...walls([190, 216], [190, 253]).map((flap) => ({ ...flap, oneWay: { x: 1, y: 0 } })),
      ...walls([300, 270], [350, 294], [400, 270], [400, 200]),
      { ...peg([350, 279], 12), sensor: 'absorb' },
    ],
    gravity: { x: 0, y: 400 },
    restitution: 0.4,
    friction: 0.3,
  };
}

/** Five marbles roll through a light gate, a paddle wheel and a one-way flap, and drop into a pocket. */
export const MARBLE_RUN_SCENE: Scene = /* @__PURE__ */ build();
