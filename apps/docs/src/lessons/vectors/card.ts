import { vec } from '@carom/core';
import type { Card } from '../../parts/card.ts';
import { START, TARGET } from './scenes.ts';

export const CARD: Card = {
  scene: {
    version: 1,
    view: { x: -0.5, y: 0.25, width: 13, height: 6.5 },
    balls: [{ center: START, radius: 0.8, velocity: vec.sub(TARGET, START) }],
    obstacles: [],
  },
  grid: 1,
  show: { band: false },
};
