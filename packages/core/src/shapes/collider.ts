import type { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';

/** A shape as the solver sees it: a list of features, and which of them is nearest where. */
export abstract class Collider {
  /** Faces first, then `start`, then `end`. */
  features: readonly Feature[] = [];
  /** The summed sizes of the shape's coordinates and radius. */
  magnitude = 0;
  /** The least `blocksAt` of its features. */
  blocksAt = Infinity;

  /**
   * Is this feature the nearest part of the shape to the probe? Both neighbours say yes within
   * rounding of a border, so nothing slips between them.
   */
  abstract isNearest(feature: Feature, probe: Probe): boolean;
}
