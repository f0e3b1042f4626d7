import { vec } from '@carom/core';
import type { Card } from '../../parts/card.ts';
import { asPeg, PAIR } from './scenes.ts';

const { a, b } = PAIR;

export const CARD: Card = {
  scene: {
    version: 1,
    view: { x: 0, y: 0, width: 280, height: 140 },
    balls: [{ ...a, velocity: vec.sub(a.velocity, b.velocity) }, b],
    obstacles: [asPeg(b)],
  },
};
