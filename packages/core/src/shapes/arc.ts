import { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';
import { Direction } from '../math/degrees.ts';
import { TOUCH } from '../math/touch.ts';
import type { ArcShape } from '../types.ts';
import { Collider } from './collider.ts';

/** Within this many tolerances of the centre, the ball's direction from it is noise. */
const AT_CENTER = 8;

/** A thin curved wall: an outside, an inside and two ends. A ring has no ends; a point, only a start. */
export class ArcCollider extends Collider {
  readonly outer: Feature = new Feature('outer', 'convex');
  readonly inner: Feature = new Feature('inner', 'concave');
  readonly start: Feature = new Feature('start', 'convex');
  readonly end: Feature = new Feature('end', 'convex');
  readonly toStart: Direction = new Direction();
  readonly toEnd: Direction = new Direction();
  /** 0 for a point, 360 for a ring. */
  spanDeg = 0;

  readonly #whole = [this.outer, this.inner, this.start, this.end];
  readonly #ring = [this.outer, this.inner];
  readonly #point = [this.start];

  load(arc: ArcShape): this {
    const { outer, inner } = this;
    outer.x = inner.x = arc.center.x;
    outer.y = inner.y = arc.center.y;
    outer.radius = inner.radius = arc.radius;
    this.magnitude = Math.abs(outer.x) + Math.abs(outer.y) + arc.radius;
    const difference = arc.endDeg - arc.startDeg;
    this.spanDeg = difference >= 0 ? Math.min(difference, 360) : 360 + (difference % 360);
    this.toStart.deg = arc.startDeg;
    this.toEnd.deg = arc.endDeg;
    if (this.spanDeg === 360) {
      this.features = this.#ring;
    } else {
      this.features = this.spanDeg === 0 ? this.#point : this.#whole;
      this.placeEnds();
    }
    return this;
  }

  /** Puts the ends at the angles of `toStart` and `toEnd`. */
  placeEnds(): void {
    const { outer, start, end, toStart, toEnd } = this;
    toStart.turn();
    toEnd.turn();
    start.x = outer.x + outer.radius * toStart.x;
    start.y = outer.y + outer.radius * toStart.y;
    end.x = outer.x + outer.radius * toEnd.x;
    end.y = outer.y + outer.radius * toEnd.y;
    // The borders: the radius to each end, and the line halfway between the ends.
    start.nx = -toStart.y;
    start.ny = toStart.x;
    end.nx = -toEnd.y;
    end.ny = toEnd.x;
    outer.nx = toEnd.x - toStart.x;
    outer.ny = toEnd.y - toStart.y;
  }

  isInRegion(feature: Feature, probe: Probe): boolean {
    if (this.features !== this.#whole) return true;
    if (!feature.isEnd) return this.#covers(probe, 1);
    if (this.#covers(probe, -1)) return false;
    const other = feature === this.start ? this.end : this.start;
    // How much farther this end is than the other: the difference of the squares, over about the sum.
    const x = probe.x - feature.x + (probe.x - other.x);
    const y = probe.y - feature.y + (probe.y - other.y);
    const sum =
      Math.abs(x) + Math.abs(y) + Math.abs(other.x - feature.x) + Math.abs(other.y - feature.y);
    return !(
      (x / sum) * (other.x - feature.x) + (y / sum) * (other.y - feature.y) >
      probe.tolerance
    );
  }

  /**
   * Does the arc exist in the probe's direction, with the tolerance given (1) or taken away (−1)?
   * It asks the two radii to the ends, which unlike the chord have a direction at every span.
   */
  #covers(probe: Probe, leniency: 1 | -1): boolean {
    const { toStart, toEnd } = this;
    // Destructured, or V8 shares what it learns of `probe.x` with `toStart.x`, and boxes the tolerance.
    const { x: px, y: py, tolerance } = probe;
    const dx = px - this.outer.x;
    const dy = py - this.outer.y;
    const isCentered = Math.abs(dx) + Math.abs(dy) <= AT_CENTER * tolerance;
    const x = isCentered ? probe.ux : dx;
    const y = isCentered ? probe.uy : dy;
    const least = isCentered ? -leniency * TOUCH : -leniency * tolerance;
    const isPastStart = +(toStart.x * y - toStart.y * x >= least);
    const isBeforeEnd = +(x * toEnd.y - y * toEnd.x >= least);
    // A sliver's two radii are almost one line, which also runs out behind the centre.
    const isInFront = +(this.spanDeg > 60) | +(toStart.x * x + toStart.y * y > 0);
    // Past half a turn, one of the two radii is enough. As numbers the tests make one branch.
    return (isPastStart + isBeforeEnd + +(this.spanDeg > 180)) * isInFront >= 2;
  }
}
