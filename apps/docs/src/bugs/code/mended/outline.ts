import { type ArcShape, type Shape } from '@carom/core';

/** The walls that the ball is swept against. */
export function wallsOf(arc: ArcShape): Shape[] {
  return [arc];
}
