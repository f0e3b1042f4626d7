import { isSound } from '../math/lengths.ts';
import type { FeatureName } from '../types.ts';
import type { Probe } from './probe.ts';

/** The outside of a circle, which may be a point; its inside; or one side of a line. */
export type Form = 'convex' | 'concave' | 'flat';

/** One endless, one-sided surface. Its shape says which part of it exists. Refilled, not reallocated. */
export class Feature {
  // Declared only, since the constructor sets them and `sweep` has few bytes to spare.
  declare readonly name: FeatureName;
  declare readonly form: Form;
  /** An end of an arc or a segment, as against a face. */
  declare readonly isEnd: boolean;
  /** A solid goes on behind its face. A thin wall is no obstacle from behind. */
  declare readonly isSolid: boolean;

  /** The centre of a circle, or a point of a line. */
  x = 0;
  y = 0;
  radius = 0;
  /**
   * A line's unit normal. A round feature lends these to its shape for a border: a line through
   * (x, y), with a normal of any length, at which the nearest part of the shape can change.
   */
  nx = 0;
  ny = 0;
  /** The length of a line that exists. */
  extent = 0;

  /** How far along the last path this feature blocks the ball. */
  blocksAt = Infinity;

  constructor(name: FeatureName, form: Form, isSolid: boolean = false) {
    this.name = name;
    this.form = form;
    this.isEnd = name === 'start' || name === 'end';
    this.isSolid = isSolid || this.isEnd;
  }

  /** Fills in the probe's height, normal and nearest point. */
  measure(probe: Probe): void {
    const dx = probe.x - this.x;
    const dy = probe.y - this.y;
    if (this.form === 'flat') {
      probe.height = dx * this.nx + dy * this.ny;
      probe.nx = this.nx;
      probe.ny = this.ny;
      probe.px = probe.x - this.nx * probe.height;
      probe.py = probe.y - this.ny * probe.height;
      return;
    }
    const square = dx * dx + dy * dy;
    const distance = isSound(square) ? Math.sqrt(square) : Math.hypot(dx, dy);
    const outwards = this.form === 'convex' ? 1 : -1;
    // At the very centre every direction is as near as any other, so the normal faces the motion.
    const isOffCenter = distance > probe.tolerance;
    probe.nx = isOffCenter ? (outwards * dx) / distance : -probe.ux;
    probe.ny = isOffCenter ? (outwards * dy) / distance : -probe.uy;
    probe.height = outwards * (distance - this.radius);
    probe.px = this.x + outwards * this.radius * probe.nx;
    probe.py = this.y + outwards * this.radius * probe.ny;
  }
}
