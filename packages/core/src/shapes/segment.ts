import { Border } from '../features/border.ts';
import { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';
import { triangle } from '../math/lengths.ts';
import type { SegmentShape } from '../types.ts';
import { Outline } from './outline.ts';

/** A thin straight wall: two sides and two ends. With no length it is its start alone. */
export class SegmentOutline extends Outline {
  readonly left: Feature = new Feature('side', 'flat');
  readonly right: Feature = new Feature('side', 'flat');
  readonly start: Feature = new Feature('start', 'convex');
  readonly end: Feature = new Feature('end', 'convex');

  private readonly whole = [this.left, this.right, this.start, this.end];
  private readonly point = [this.start];
  private readonly edges = [new Border(), new Border()] as const;

  load(segment: SegmentShape): this {
    const { left, right, start, end } = this;
    left.x = right.x = start.x = segment.start.x;
    left.y = right.y = start.y = segment.start.y;
    end.x = segment.end.x;
    end.y = segment.end.y;
    triangle.leg = end.x - start.x;
    triangle.otherLeg = end.y - start.y;
    triangle.findLongest();
    const length = triangle.longest;
    left.extent = right.extent = length;
    left.nx = length === 0 ? 0 : (end.y - start.y) / length;
    left.ny = length === 0 ? -1 : (start.x - end.x) / length;
    right.nx = -left.nx;
    right.ny = -left.ny;
    this.features = length === 0 ? this.point : this.whole;
    this.magnitude = Math.abs(start.x) + Math.abs(start.y) + Math.abs(end.x) + Math.abs(end.y);
    return this;
  }

  isNearest(feature: Feature, probe: Probe): boolean {
    const { left, start } = this;
    if (left.extent === 0) return true;
    const along = (probe.y - start.y) * left.nx - (probe.x - start.x) * left.ny;
    if (feature === start) return along <= probe.slack;
    if (feature === this.end) return along >= left.extent - probe.slack;
    return along >= -probe.slack && along <= left.extent + probe.slack;
  }

  borders(): readonly Border[] {
    const first = this.edges[0];
    const second = this.edges[1];
    first.x = this.start.x;
    first.y = this.start.y;
    second.x = this.end.x;
    second.y = this.end.y;
    first.nx = second.nx = -this.left.ny;
    first.ny = second.ny = this.left.nx;
    return this.edges;
  }
}
