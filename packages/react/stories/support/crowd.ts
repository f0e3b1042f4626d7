import type { Scene } from '@carom/core';
import { GAS_SCENE } from '@carom/react';

export const CROWD: Scene = {
  ...GAS_SCENE,
  balls: Array.from({ length: 2000 }, (_, index) => ({
    center: { x: 4 + 8 * (index % 50), y: 3 + 6 * Math.floor(index / 50) },
    radius: 1.5,
    velocity: { x: 40 * Math.cos(2.4 * index), y: 40 * Math.sin(2.4 * index) },
  })),
};
