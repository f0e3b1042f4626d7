import type { Scene } from '@carom/core';
import { ballOf } from './outcome.ts';

const END_X = 215;

/** The scene with its ball fired from 10 to some power left of the picture, to the same end. */
export function firedFrom(power: number, scene: Scene): Scene {
  const ball = ballOf(scene);
  const x = -(10 ** power);
  const far = { ...ball, center: { ...ball.center, x }, velocity: { x: END_X - x, y: 0 } };
  return { ...scene, balls: [far] };
}

export function powerOf(scene: Scene): number {
  return Math.round(Math.log10(-ballOf(scene).center.x));
}
