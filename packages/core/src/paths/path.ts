import type { Feature } from '../features/feature.ts';
import { Probe } from '../features/probe.ts';

/** How many resolutions past a tangent start the ball is looked at, to learn which way it is going. */
export const LOOK_AHEAD: number = 4;

/**
 * The route of a ball's centre, from 0 to `length`. It is also the probe that travels along it.
 *
 * A stretch is a part of the route on which the ball touches or overlaps a feature and is sinking
 * deeper. Finding those is all the geometry that a kind of path has to know.
 */
export abstract class Path extends Probe {
  abstract readonly isStraight: boolean;
  length = 0;
  /** The summed sizes of the numbers that give the path. */
  magnitude = 0;
  /** How far the path strays, at most, from the straight move of its length and first direction. */
  drift = 0;
  /** Something else has blocked the ball by here, so later crossings of borders are of no interest. */
  horizon = Infinity;
  /** Where `place` puts the probe. */
  at = 0;

  /** The stretch last found. `from` lies on the path; `to` may lie beyond it, or behind the wall. */
  from = 0;
  to = 0;
  /** It starts along the surface, and sinks only because the path or the surface curves. */
  isTangent = false;
  /** The step along the path that is lost in rounding. */
  resolution = 0;

  /** Moves the probe to `at`. */
  abstract place(): void;
  /** Finds the first stretch, if there is one. */
  abstract firstStretch(feature: Feature): boolean;
  /** Finds the one after the last found. */
  abstract nextStretch(feature: Feature): boolean;
  /** Moves `at` on to the next crossing of a feature's line or border, if there is one. */
  abstract cross(border: Feature): boolean;
}
