import type { Scene } from '@carom/core';
import { ball, peg, short, times, walls } from './parts.ts';

function build(): Scene {
  const [pitch, floor] = [30, 300];
  // Each row is set off a little, or the balls would balance on each other for ever.
  const hopper = times(6, (row) =>
    times(5 + row, (place) =>
      ball([short(11 * (place - (4 + row) / 2) + 0.3 * Math.cos(2 * row)), 36 - 10.5 * row], 5),
    ),
  );
  const pegs = times(7, (row) =>
    times(row + 3, (place) => peg([pitch * (place - (row + 2) / 2), 100 + 20 * row], 3)),
  );
  const dividers = times(9, (index) =>
    walls([pitch * (index - 4), 244], [pitch * (index - 4), floor]),
  );
  const outline = [
    [150, floor],
    [150, 210],
    [54, 82],
    [17, 76],
    [17, 64],
    [84, -22],
  ] as const;
  const sides = [-1, 1].map((sign) => walls(...outline.map(([x, y]) => [sign * x, y] as const)));
  return {
    version: 2,
    view: { x: -170, y: -34, width: 340, height: 346 },
    balls: hopper.flat(),
    obstacles: [
      ...sides.flat(),
      ...walls([-150, floor], [150, floor]),
      ...dividers.flat(),
      ...pegs.flat(),
    ],
    gravity: { x: 0, y: 240 },
    restitution: 0.45,
    // With much more, the balls would arch over the hopper's neck.
    friction: 0.08,
    rollingFriction: 0.01,
  };
}

/** Balls fall from a hopper through rows of pegs, and most come to rest in the middle bins. */
export const GALTON_BOARD_SCENE: Scene = /* @__PURE__ */ build();
