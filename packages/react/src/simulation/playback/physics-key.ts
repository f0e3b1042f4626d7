import type { Scene } from '@carom/core';

/** Equal for scenes that run alike, whatever their title, their view or the order of their keys. */
export function physicsKey({ balls, obstacles, gravity, restitution }: Scene): string {
  const numbers = balls.map(({ center, velocity, radius, mass = 1 }) => [
    center.x,
    center.y,
    velocity.x,
    velocity.y,
    radius,
    mass,
  ]);
  const fields = [
    'kind',
    'center',
    'start',
    'end',
    'x',
    'y',
    'radius',
    'startDeg',
    'endDeg',
    'spinDegPerSec',
  ];
  return JSON.stringify([numbers, obstacles, gravity, restitution], fields);
}
