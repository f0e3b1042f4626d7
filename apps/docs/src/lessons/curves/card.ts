import type { Card } from '../../parts/card.ts';
import { ballAt } from '../../parts/scenes.ts';

export const CARD: Card = {
  scene: {
    version: 2,
    view: { x: -164, y: -82, width: 328, height: 164 },
    balls: [ballAt(-100, 0, 150, -200, 7)],
    obstacles: [],
    outlines: [
      { kind: 'ellipse', center: { x: 0, y: 0 }, radiusX: 125, radiusY: 75, tolerance: 0.1 },
    ],
  },
  show: { construction: false, bounce: true, target: false },
};
