import type { Card } from '../../parts/card.ts';

export const CARD: Card = {
  scene: {
    version: 1,
    view: { x: 0, y: 0, width: 300, height: 150 },
    balls: [{ center: { x: 40, y: 42 }, radius: 18, velocity: { x: 226, y: 0 } }],
    obstacles: [{ kind: 'circle', center: { x: 180, y: 96 }, radius: 40 }],
  },
  grid: 16,
  show: { construction: false, normal: false },
};
