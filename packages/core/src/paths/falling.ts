import type { Feature } from '../features/feature.ts';
import { timeToFall, timeToRise } from '../math/quadratic.ts';
import { FallingDistance } from './falling-distance.ts';
import { Path } from './path.ts';

/** The parabola of a ball under gravity, which must not be zero. It is measured in seconds. */
export class FallingPath extends Path {
  readonly isStraight = false;
  x0 = 0;
  y0 = 0;
  vx = 0;
  vy = 0;
  gx = 0;
  gy = 0;

  private readonly distance = new FallingDistance();
  /** Which monotonic piece of that distance is to be looked at next. */
  private piece = 0;

  place(): void {
    const t = this.at;
    this.x = this.x0 + (this.vx + 0.5 * this.gx * t) * t;
    this.y = this.y0 + (this.vy + 0.5 * this.gy * t) * t;
    const isStill = this.vx + this.gx * t === 0 && this.vy + this.gy * t === 0;
    const vx = isStill ? this.gx : this.vx + this.gx * t;
    const vy = isStill ? this.gy : this.vy + this.gy * t;
    const speed = Math.sqrt(vx * vx + vy * vy) || 1;
    this.ux = vx / speed;
    this.uy = vy / speed;
  }

  firstStretch(feature: Feature): boolean {
    if (feature.form === 'flat') return this.ontoLine(feature);
    const { distance } = this;
    distance.x = this.x0 - feature.x;
    distance.y = this.y0 - feature.y;
    distance.vx = this.vx;
    distance.vy = this.vy;
    distance.gx = this.gx;
    distance.gy = this.gy;
    if (feature.form === 'convex' && this.staysFrom(feature)) return false;
    distance.findTurns(feature.radius + this.radius);
    this.piece = 0;
    return this.nextStretch(feature);
  }

  /** Spares the quartic where the ball cannot travel as far as the feature. */
  private staysFrom(face: Feature): boolean {
    const { length: t } = this;
    const speed = Math.abs(this.vx) + Math.abs(this.vy);
    const travel = (speed + 0.5 * (Math.abs(this.gx) + Math.abs(this.gy)) * t) * t;
    return this.distance.at(0) - travel > face.radius + this.radius + this.tolerance;
  }

  nextStretch(face: Feature): boolean {
    if (face.form === 'flat') return false;
    const { distance, radius, tolerance } = this;
    const outwards = face.form === 'convex' ? 1 : -1;
    while (this.piece + 1 < distance.turnCount) {
      const start = distance.turns[this.piece++] as number;
      const end = distance.turns[this.piece] as number;
      if (start > this.length) return false;
      const high = outwards * (distance.at(start) - face.radius);
      const low = outwards * (distance.at(end) - face.radius);
      if (low >= Math.min(high, radius) - tolerance || (high <= tolerance && !face.isSolid))
        continue;

      const level = face.radius + outwards * radius;
      if (high <= radius + tolerance) this.from = start;
      else if (outwards > 0) this.from = distance.timeAt(level, end, start);
      else this.from = distance.timeAt(level, start, end);
      this.to = end;
      return this.from <= this.length;
    }
    return false;
  }

  /** How fast a vector runs into a side. Zero if that is lost in the rounding of the side's direction. */
  private descentOf(x: number, y: number, side: Feature): number {
    const descent = -(x * side.nx + y * side.ny);
    return Math.abs(descent) * side.extent <= this.tolerance * (Math.abs(x) + Math.abs(y))
      ? 0
      : descent;
  }

  private ontoLine(side: Feature): boolean {
    const { radius, tolerance } = this;
    const height = (this.x0 - side.x) * side.nx + (this.y0 - side.y) * side.ny;
    const speed = this.descentOf(this.vx, this.vy, side);
    const pull = this.descentOf(this.gx, this.gy, side);
    if (speed <= 0 && pull <= 0) return false;

    // The height falls from the top of the parabola on, or until its bottom.
    const turn = -speed / pull;
    const start = speed < 0 ? turn : 0;
    const high = height - 0.5 * speed * start;
    this.to = pull < 0 ? turn : Infinity;
    const low = pull < 0 ? height - 0.5 * speed * turn : -Infinity;
    if (high <= tolerance || low >= Math.min(high, radius) - tolerance) return false;
    this.from = high <= radius + tolerance ? start : timeToRise(height - radius, speed, pull);
    return this.from <= this.length && this.from !== Infinity;
  }

  cross(border: Feature): boolean {
    const ahead = (border.x - this.x0) * border.nx + (border.y - this.y0) * border.ny;
    const speed = this.vx * border.nx + this.vy * border.ny;
    const pull = this.gx * border.nx + this.gy * border.ny;
    const up = timeToRise(ahead, speed, pull);
    const down = timeToFall(ahead, speed, pull);
    const next = Math.min(up > this.at ? up : Infinity, down > this.at ? down : Infinity);
    this.at = next;
    return next !== Infinity;
  }
}
