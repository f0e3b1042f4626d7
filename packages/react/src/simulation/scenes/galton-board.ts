import type { Scene } from '@carom/core';
import { ball, peg, short, times, walls } from './parts.ts';

function build(): Scene {
  const [radius, pitch, floor] = [4, 26, 330];
  // Each row is set off a little, or the balls would balance on each other for ever.
  const hopper = times(7, (row) =>
    times(6 + row, (place) =>
      ball([short(10.4 * (place - (5 + row) / 2) + 0.3 * Math.cos(row * 2)), 38 - 9 * row], radius),
    ),
  );
  const pegs = times(7, (row) =>
    times(row + 3, (place) => peg([pitch * (place - (row + 2) / 2), 100 + 20 * row], 5)),
  );
  const dividers = times(9, (index) =>
    walls([pitch * (index - 4), 244], [pitch * (index - 4), floor]),
  );
  const side = (sign: number): [number, number][] => [
    [130 * sign, floor],
    [130 * sign, 210],
    [44 * sign, 82],
    [9 * sign, 76],
    [9 * sign, 64],
    [84 * sign, -14],
  ];
  return {
    version: 1,
    view: { x: -190, y: -32, width: 380, height: 374 },
    balls: hopper.flat(),
    obstacles: [...walls(...side(-1).reverse(), ...side(1)), ...dividers.flat(), ...pegs.flat()],
    gravity: { x: 0, y: 240 },
    restitution: 0.4,
  };
}

/** Balls fall from a hopper through rows of pegs, and most end in the middle bins. */
export const GALTON_BOARD_SCENE: Scene = /* @__PURE__ */ build();
