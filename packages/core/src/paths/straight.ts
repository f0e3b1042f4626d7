import type { Border } from '../features/border.ts';
import type { Feature } from '../features/feature.ts';
import { hypotenuse, otherLeg } from '../math/lengths.ts';
import type { Ball, Vec } from '../types.ts';
import { LOOK_AHEAD, Path } from './path.ts';

/** Why a straight move has no stretch against a feature. */
export type Miss = 'wide' | 'graze' | 'parallel' | 'behind' | 'beyond' | 'leaving';

/** A straight move. Each test leaves its working in the fields, for an explanation to read. */
export class StraightPath extends Path {
  x0 = 0;
  y0 = 0;
  vx = 0;
  vy = 0;

  /** Round features: how far along the move the centre lies (p2), and how far off it (|vn|). */
  along = 0;
  across = 0;
  /** The distance from that centre at which the ball touches. */
  reach = 0;
  /** Between p2 and the place of contact. */
  moveBack = 0;
  /** Flat features: the height at the start, and how much of it a unit of travel uses up. */
  clearance = 0;
  descent = 0;
  /** Where the endless line of the move makes contact. */
  entry = 0;
  miss: Miss = 'wide';

  set(ball: Ball, motion: Vec): void {
    this.x0 = ball.center.x;
    this.y0 = ball.center.y;
    this.radius = ball.radius;
    this.vx = motion.x;
    this.vy = motion.y;
    this.aim();
  }

  /** Derives the rest from the start, the radius and the motion. */
  aim(): void {
    this.magnitude = Math.abs(this.x0) + Math.abs(this.y0) + this.radius;
    this.length = hypotenuse(this.vx, this.vy);
    // A length near the bottom of the doubles has too few digits to divide by.
    const boost = this.length < 1e-290 ? 2 ** 200 : 1;
    const size = boost === 1 ? this.length : hypotenuse(this.vx * boost, this.vy * boost);
    this.ux = size === 0 ? 1 : (this.vx * boost) / size;
    this.uy = size === 0 ? 0 : (this.vy * boost) / size;
  }

  place(): void {
    const isEnd = this.at === this.length;
    this.x = this.x0 + (isEnd ? this.vx : this.ux * this.at);
    this.y = this.y0 + (isEnd ? this.vy : this.uy * this.at);
  }

  firstStretch(feature: Feature): boolean {
    if (feature.form === 'flat') return this.ontoLine(feature);
    const dx = feature.x - this.x0;
    const dy = feature.y - this.y0;
    this.along = dx * this.ux + dy * this.uy;
    this.across = Math.abs(dx * this.uy - dy * this.ux);
    return feature.form === 'convex' ? this.ontoOutside(feature) : this.ontoInside(feature);
  }

  /** A line sinks into a feature once at most. */
  nextStretch(): boolean {
    return false;
  }

  cross(border: Border): boolean {
    const ahead = (border.x - this.x0) * border.nx + (border.y - this.y0) * border.ny;
    const at = ahead / (this.ux * border.nx + this.uy * border.ny);
    if (!(at > this.at)) return false;
    this.at = at;
    return true;
  }

  private fail(miss: Miss): false {
    this.miss = miss;
    return false;
  }

  /** The ball sinks from the rim of R + r until p2, or until its centre reaches a thin wall. */
  private ontoOutside(face: Feature): boolean {
    const { along, across, slack, length } = this;
    const reach = (this.reach = face.radius + this.radius);
    if (across >= reach - slack) return this.fail(across > reach + slack ? 'wide' : 'graze');
    this.moveBack = otherLeg(reach, across);
    this.from = this.entry = along - this.moveBack;

    const distance = hypotenuse(along, across);
    const isTouching = distance <= reach + slack;
    if (along <= slack) return this.fail(isTouching ? 'leaving' : 'behind');
    if (!face.isSolid && distance <= face.radius + slack) return this.fail('behind');
    if (isTouching) {
      this.from = 0;
    } else if (this.entry > length) {
      if (hypotenuse(along - length, across) > reach + slack) return this.fail('beyond');
      this.from = length;
    }
    const meetsWall = !face.isSolid && across < face.radius;
    this.to = meetsWall ? along - otherLeg(face.radius, across) : along;
    this.isTangent = false;
    this.grain = slack;
    return true;
  }

  /**
   * The ball sinks from the rim of R − r until its centre reaches the wall. A line that never gets
   * clear of the wall sinks from p2 on: that is a ball on the tangent, or one that starts overlapped.
   */
  private ontoInside(face: Feature): boolean {
    const { along, across, slack, length } = this;
    const reach = (this.reach = face.radius - this.radius);
    if (across >= face.radius - slack) return this.fail('wide');
    const getsClear = across < reach - slack;
    this.moveBack = getsClear ? otherLeg(reach, across) : 0;
    this.from = this.entry = along + this.moveBack;

    if (along <= slack) {
      const distance = hypotenuse(along, across);
      if (distance >= face.radius - slack) return this.fail('behind');
      if (distance >= reach - slack) this.from = 0;
    }
    if (this.from > length) {
      const endsOnWall =
        along <= length + slack && hypotenuse(along - length, across) >= reach - slack;
      if (!endsOnWall) return this.fail('beyond');
      this.from = length;
    }
    this.to = along + otherLeg(face.radius, across);
    this.isTangent = !getsClear && along >= -LOOK_AHEAD * slack;
    this.grain = slack;
    return true;
  }

  /** The ball sinks from a height of r until its centre reaches the line. */
  private ontoLine(side: Feature): boolean {
    const { slack, length } = this;
    const clearance = (this.clearance =
      (this.x0 - side.x) * side.nx + (this.y0 - side.y) * side.ny);
    const descent = (this.descent = -(this.ux * side.nx + this.uy * side.ny));
    // Judged over the whole segment, since a shorter one gives its direction with fewer digits.
    if (Math.abs(descent) * side.extent <= slack) return this.fail('parallel');
    const gap = clearance - this.radius;
    this.from = this.entry = gap / descent;

    if (descent < 0 || clearance <= slack) return this.fail(gap <= slack ? 'leaving' : 'behind');
    if (gap <= slack) {
      this.from = 0;
    } else if (this.entry > length) {
      if (gap - descent * length > slack) return this.fail('beyond');
      this.from = length;
    }
    this.to = clearance / descent;
    this.isTangent = false;
    this.grain = slack;
    return true;
  }
}
