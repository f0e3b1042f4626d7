import type { Card } from '../../parts/card.ts';

export const CARD: Card = {
  scene: {
    version: 1,
    view: { x: 0, y: 0, width: 240, height: 120 },
    balls: [{ center: { x: 44, y: 60 }, radius: 16, velocity: { x: 152, y: 0 } }],
    obstacles: [{ kind: 'circle', center: { x: 120, y: 60 }, radius: 28 }],
  },
  show: { band: false, contact: false, normal: false },
};
