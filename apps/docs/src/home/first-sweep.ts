import { sweep } from '@carom/core';

export const hit = sweep(
  { center: { x: 0, y: 0 }, radius: 1 }, // a ball
  { x: 100, y: 0 }, // its move
  { kind: 'circle', center: { x: 53, y: 0 }, radius: 2 },
);
// hit.t is 0.5: they touch halfway through the move
