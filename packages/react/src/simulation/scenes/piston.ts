import { vec, type Scene } from '@carom/core';
import { ball, short, times, walls } from './parts.ts';

function build(): Scene {
  const balls = times(40, (index) => {
    const { x, y } = vec.fromDeg(index * 137.508, 110);
    return ball([20 + 37 * (index % 8), 16 + 32 * Math.floor(index / 8)], 5, [short(x), short(y)]);
  });
  const stroke = { velocity: { x: -30, y: 0 }, reverseEvery: 6, solid: true };
  return {
    version: 2,
    view: { x: -14, y: -24, width: 400, height: 208 },
    balls,
    obstacles: walls([340, 0], [0, 0], [0, 160], [340, 160]),
    outlines: [
      { kind: 'box', center: { x: 310, y: 80 }, width: 16, height: 154, ...stroke },
      { kind: 'box', center: { x: 458, y: 80 }, width: 280, height: 12, ...stroke },
    ],
  };
}

/** A piston squeezes a gas, which warms, and lets it expand, and it cools. */
export const PISTON_SCENE: Scene = /* @__PURE__ */ build();
