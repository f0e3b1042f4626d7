import type { Card } from '../../parts/card.ts';
import { wallsRound } from '../../parts/scenes.ts';

export const CARD: Card = {
  scene: {
    version: 1,
    view: { x: 0, y: 0, width: 300, height: 150 },
    balls: [
      { center: { x: 50, y: 40 }, radius: 13, velocity: { x: 62, y: 18 } },
      { center: { x: 190, y: 104 }, radius: 13, velocity: { x: -58, y: -14 } },
      { center: { x: 250, y: 38 }, radius: 13, velocity: { x: -8, y: 58 } },
      { center: { x: 44, y: 112 }, radius: 13, velocity: { x: 48, y: -6 } },
      { center: { x: 150, y: 34 }, radius: 13, velocity: { x: 48, y: 18 } },
    ],
    obstacles: wallsRound({ x: 14, y: 10, width: 272, height: 130 }),
  },
  show: { construction: false, end: false, band: false },
};
