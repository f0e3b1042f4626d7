import type { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';

/** Hides the places of a shape at which it is no wall, because it is one piece of something larger. */
export interface Mask {
  isNearest(collider: Collider, feature: Feature, probe: Probe): boolean;
}

/** A shape as the solver sees it: a list of features, and which of them is nearest where. */
export abstract class Collider {
  /** Faces first, then `start`, then `end`. */
  features: readonly Feature[] = [];
  /** The summed sizes of the shape's coordinates and radius. */
  magnitude = 0;
  /** The least `blocksAt` of its features. */
  blocksAt = Infinity;
  /** It blocks only where the ball, already sunk into a feature, crosses a border. */
  isBlockingLate = false;
  mask: Mask | null = null;

  /**
   * Is this feature the nearest part of the shape to the probe? Both neighbours say yes within
   * rounding of a border, so nothing slips between them.
   */
  abstract isInRegion(feature: Feature, probe: Probe): boolean;

  /** The same, unless the mask hides the feature there. */
  isNearest(feature: Feature, probe: Probe): boolean {
    return this.mask ? this.mask.isNearest(this, feature, probe) : this.isInRegion(feature, probe);
  }
}
