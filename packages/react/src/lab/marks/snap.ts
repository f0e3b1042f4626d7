// An instrument's points snap, so that a reading is exact.
import { vec, type Vec } from '@carom/core';
import type { Bench } from '../bench.ts';
import { remaining } from '../measure/meter.ts';
import { flashesBy } from './glyphs.ts';

const SNAP_PIXELS = 8;
/** Fewer, or a small angle could not be set at all. */
const LEVEL_PIXELS = 4;

/** The balls' centres, now and at each flash. */
export function centersSeen({ setup, log, meter }: Bench): Vec[] {
  const { world } = setup.world.read();
  const flashed = flashesBy(log, world.time).flatMap(({ balls }) => balls);
  return remaining([...meter.read(world), ...flashed]).map(({ center }) => center);
}

/** To the nearest centre in reach, or else level or upright with the other end of its arm. */
export function snapped(point: Vec, pixel: number, centers: readonly Vec[], end?: Vec): Vec {
  let [best, least] = [point, SNAP_PIXELS * pixel];
  for (const center of centers) {
    const distance = vec.distance(center, point);
    if (distance < least) [best, least] = [center, distance];
  }
  if (best !== point || !end) return best;
  const along = (axis: 'x' | 'y'): number =>
    Math.abs(point[axis] - end[axis]) < LEVEL_PIXELS * pixel ? end[axis] : point[axis];
  return { x: along('x'), y: along('y') };
}
