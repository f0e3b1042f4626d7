import { vec, type Scene } from '@carom/core';
import { sceneBounds } from '../bounds.ts';

/** The seconds of travel that a velocity arrow shows: a power of two that keeps arrows in the picture. */
export function arrowSecondsFor(scene: Scene): number {
  const { width, height } = scene.view ?? sceneBounds(scene);
  const size = Math.max(width, height);
  const fallen = Math.sqrt(vec.length(scene.gravity ?? { x: 0, y: 0 }) * height);
  const fastest = scene.balls.reduce(
    (most, { velocity }) => Math.max(most, vec.length(velocity)),
    fallen,
  );
  const share = scene.balls.length > 30 ? 0.08 : 0.2;
  return size > 0 && fastest > 0
    ? Math.min(1, 2 ** Math.floor(Math.log2((share * size) / fastest)))
    : 1;
}
