import { createNaiveWorld, PINBALL_SCENE } from '@carom/react';

/** How many balls leave the closed table in half a minute. */
export function escapes(frameRate: number): number {
  const world = createNaiveWorld(PINBALL_SCENE, { frameRate });
  world.advance(30);
  return world.escaped.size;
}
