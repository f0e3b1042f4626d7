import { withAppearance, type Scene } from '@carom/core';
import type { WorldReading } from '../naive/types.ts';
import { ownId, tagged } from '../roster.ts';

/** A run's present moment as a scene, looking as its start now does. */
export function stillOf(world: WorldReading, start: Scene): Scene {
  const { balls, obstacles, outlines } = world.snapshot();
  const now = withAppearance(
    { ...start, balls, obstacles, ...(outlines && { outlines }) },
    tagged(start),
  );
  return {
    ...now,
    balls: now.balls.map(({ id, ...ball }) => (ownId(id) === undefined ? ball : { ...ball, id })),
  };
}
