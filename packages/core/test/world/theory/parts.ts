import { arc, segment } from '../../support/shapes.ts';

/** A ball of radius 1 rests on it with its centre at y = 0. */
export const FLOOR = segment(-1000, 1, 1000, 1);

export const halfPipe = (radius: number) => [
  arc(0, 0, radius, 0, 180),
  segment(-radius, 0, -radius, -100),
  segment(radius, 0, radius, -100),
];
