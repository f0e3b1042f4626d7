import { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';
import { isSound } from '../math/lengths.ts';
import type { SegmentShape } from '../types.ts';
import { Collider } from './collider.ts';

/** A thin straight wall: two sides and two ends. With no length it is its start alone. */
export class SegmentCollider extends Collider {
  readonly left: Feature = new Feature('side', 'flat');
  readonly right: Feature = new Feature('side', 'flat');
  readonly start: Feature = new Feature('start', 'convex');
  readonly end: Feature = new Feature('end', 'convex');

  readonly #whole = [this.left, this.right, this.start, this.end];
  readonly #point = [this.start];

  load(segment: SegmentShape): this {
    const { left, right, start, end } = this;
    left.x = right.x = start.x = segment.start.x;
    left.y = right.y = start.y = segment.start.y;
    end.x = segment.end.x;
    end.y = segment.end.y;
    const dx = end.x - start.x;
    const dy = end.y - start.y;
    const square = dx * dx + dy * dy;
    const length = isSound(square) ? Math.sqrt(square) : Math.hypot(dx, dy);
    left.extent = right.extent = length;
    left.nx = dy / (length || 1);
    left.ny = (start.x - end.x) / (length || 1);
    right.nx = -left.nx;
    start.nx = end.nx = right.ny = -left.ny;
    start.ny = end.ny = left.nx;
    this.features = length === 0 ? this.#point : this.#whole;
    this.magnitude = Math.abs(start.x) + Math.abs(start.y) + Math.abs(end.x) + Math.abs(end.y);
    return this;
  }

  isInRegion(feature: Feature, probe: Probe): boolean {
    const { left, start } = this;
    if (left.extent === 0) return true;
    const along = (probe.y - start.y) * left.nx - (probe.x - start.x) * left.ny;
    if (feature === start) return along <= probe.tolerance;
    if (feature === this.end) return along >= left.extent - probe.tolerance;
    return along >= -probe.tolerance && along <= left.extent + probe.tolerance;
  }
}
