import { vec, type Scene } from '@carom/core';
import { short, speck, spot, times } from './parts.ts';

function build(): Scene {
  return {
    version: 2,
    view: { x: -214, y: -174, width: 428, height: 348 },
    balls: times(12, (index) => {
      const { x, y } = vec.fromDeg(15 + 30 * index, 160);
      return speck([-120, 0], [short(x), short(y)]);
    }),
    obstacles: [spot([-120, 0], 'F₁'), spot([120, 0], 'F₂')],
    outlines: [{ kind: 'ellipse', center: { x: 0, y: 0 }, radiusX: 200, radiusY: 160 }],
  };
}

/** Specks leave one focus of an ellipse in every direction, and all reach the other at the same moment. */
export const ELLIPTICAL_BILLIARD_SCENE: Scene = /* @__PURE__ */ build();
