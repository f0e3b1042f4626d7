import { vec, type Scene } from '@carom/core';
import { ball, box, short, times } from './parts.ts';

function build(): Scene {
  const GOLDEN_ANGLE = 137.508;
  const balls = times(160, (index) => {
    // The first ball, which a trail follows, starts in the middle.
    const place = (index + 88) % 160;
    const { x, y } = vec.fromDeg(index * GOLDEN_ANGLE, 80);
    return ball([12.5 + 25 * (place % 16), 12 + 24 * Math.floor(place / 16)], 4, [
      short(x),
      short(y),
    ]);
  });
  return {
    version: 1,
    view: { x: -12, y: -12, width: 424, height: 264 },
    balls,
    obstacles: box(0, 0, 400, 240),
  };
}

/** 160 balls that all start at one speed. Their impacts spread the speeds into Maxwell's curve. */
export const GAS_SCENE: Scene = /* @__PURE__ */ build();
