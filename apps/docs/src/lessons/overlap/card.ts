import type { Card } from '../../parts/card.ts';
import { PEG, SUNK } from './scenes.ts';

export const CARD: Card = {
  scene: {
    version: 1,
    view: { x: 50, y: 24, width: 220, height: 110 },
    balls: [{ ...SUNK, velocity: { x: 0, y: 0 } }],
    obstacles: [PEG],
  },
  show: { band: false, end: false, motion: false },
};
