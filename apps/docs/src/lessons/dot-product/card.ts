import type { Card } from '../../parts/card.ts';

export const CARD: Card = {
  scene: {
    version: 1,
    view: { x: 0, y: 0, width: 300, height: 150 },
    balls: [{ center: { x: 36, y: 118 }, radius: 12, velocity: { x: 236, y: -20 } }],
    obstacles: [{ kind: 'circle', center: { x: 180, y: 36 }, radius: 12 }],
  },
  show: { band: false, end: false, vc: true, along: true, p2: true, vn: true },
};
