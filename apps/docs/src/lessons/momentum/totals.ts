import { type SceneBall, type Vec, vec } from '@carom/core';

export function momentumOf(balls: readonly SceneBall[]): Vec {
  let total = { x: 0, y: 0 };
  for (const { velocity, mass = 1 } of balls) total = vec.addScaled(total, velocity, mass);
  return total;
}

export function energyOf(balls: readonly SceneBall[]): number {
  let total = 0;
  for (const { velocity, mass = 1 } of balls) total += (mass * vec.dot(velocity, velocity)) / 2;
  return total;
}

export function centerOfMass(balls: readonly SceneBall[]): Vec {
  let sum = { x: 0, y: 0 };
  let totalMass = 0;
  for (const { center, mass = 1 } of balls) {
    sum = vec.addScaled(sum, center, mass);
    totalMass += mass;
  }
  return vec.scale(sum, 1 / totalMass);
}
