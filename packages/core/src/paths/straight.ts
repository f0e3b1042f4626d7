import type { Feature } from '../features/feature.ts';
import { isSound } from '../math/lengths.ts';
import type { Ball, Vec } from '../types.ts';
import { LOOK_AHEAD, Path } from './path.ts';

/** Counts the moves that have been aimed, which shows whether one call has run inside another. */
export const moves: { count: number } = { count: 0 };
/** The count wraps, so that it stays a small integer. */
const WRAP = 0xfffffff;

export function movesSince(count: number): number {
  return (moves.count - count) & WRAP;
}

/** A straight move. Each test leaves its working in the fields, for an explanation to read. */
export class StraightPath extends Path {
  readonly isStraight = true;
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
  /** Between p2 and where the ball's centre would cross a thin wall. */
  #toWall = 0;
  /** Flat features: the height at the start, and how much of it a unit of travel uses up. */
  clearance = 0;
  descent = 0;
  /** Where the endless line of the move makes contact. NaN if it only grazes, or passes by. */
  entry = 0;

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
    this.horizon = Infinity;
    moves.count = (moves.count + 1) & WRAP;
    this.magnitude = Math.abs(this.x0) + Math.abs(this.y0) + this.radius;
    const { vx, vy } = this;
    const square = vx * vx + vy * vy;
    // A power of two brings any move to where its square is sound, and changes no digit.
    const boost = isSound(square) ? 1 : square < 1 ? 2 ** 600 : 2 ** -600;
    const x = vx * boost;
    const y = vy * boost;
    const size = Math.sqrt(x * x + y * y);
    this.length = size / boost;
    this.ux = size === 0 ? 1 : x / size;
    this.uy = size === 0 ? 0 : y / size;
  }

  place(): void {
    const isEnd = this.at === this.length;
    this.x = this.x0 + (isEnd ? this.vx : this.ux * this.at);
    this.y = this.y0 + (isEnd ? this.vy : this.uy * this.at);
  }

  firstStretch(feature: Feature): boolean {
    this.resolution = this.tolerance;
    this.entry = NaN;
    this.isTangent = false;
    if (feature.form === 'flat') return this.#ontoLine(feature);
    const dx = feature.x - this.x0;
    const dy = feature.y - this.y0;
    this.along = dx * this.ux + dy * this.uy;
    this.across = Math.abs(dx * this.uy - dy * this.ux);
    return feature.form === 'convex' ? this.#ontoOutside(feature) : this.#ontoInside(feature);
  }

  /** A line sinks into a feature once at most. */
  nextStretch(): boolean {
    return false;
  }

  cross(border: Feature): boolean {
    const ahead = (border.x - this.x0) * border.nx + (border.y - this.y0) * border.ny;
    const at = ahead / (this.ux * border.nx + this.uy * border.ny);
    if (!(at > this.at)) return false;
    this.at = at;
    return true;
  }

  /** Half the chord that the line of the move cuts from the circle of the reach, and from the wall's. */
  #cutChords(face: Feature): void {
    const { across, reach } = this;
    // As a product, c² − a² does not cancel. Two roots are safe at any size, and one is more exact.
    const square = (reach - across) * (reach + across);
    this.moveBack = this.#toWall = 0;
    if (across < reach) {
      this.moveBack = isSound(square)
        ? Math.sqrt(square)
        : Math.sqrt(reach - across) * Math.sqrt(reach + across);
    }
    if (across < face.radius && !face.isSolid) {
      this.#toWall = Math.sqrt(face.radius - across) * Math.sqrt(face.radius + across);
    }
  }

  // A place `a` from p2 lies (a − h)(a + h) / 2ρ outside a circle of radius ρ and half chord h,
  // to first order. That is how the next two compare a gap with the tolerance, without a root.

  /** The ball sinks from the rim of R + r until p2, or until its centre reaches a thin wall. */
  #ontoOutside(face: Feature): boolean {
    const { along, across, tolerance, length } = this;
    const reach = (this.reach = face.radius + this.radius);
    if (across >= reach - tolerance) return false;
    this.#cutChords(face);
    const { moveBack } = this;
    const toWall = this.#toWall;
    const entry = (this.entry = along - moveBack);

    const isTouching = entry * ((along + moveBack) / reach) <= 2 * tolerance;
    const isPastWall =
      toWall > 0 && (along - toWall) * ((along + toWall) / face.radius) <= 2 * tolerance;
    if (along <= tolerance || isPastWall) return false;
    const short = entry - length;
    if (!isTouching && short > 0 && short * ((short + 2 * moveBack) / reach) > 2 * tolerance) {
      return false;
    }
    this.from = isTouching ? 0 : Math.min(entry, length);
    this.to = along - toWall;
    return true;
  }

  /**
   * The ball sinks from the rim of R − r until its centre reaches the wall. A line that never gets
   * clear of the wall sinks from p2 on: that is a ball on the tangent, or one that starts overlapped.
   */
  #ontoInside(face: Feature): boolean {
    const { along, across, tolerance, length } = this;
    const reach = (this.reach = face.radius - this.radius);
    if (across >= face.radius - tolerance) return false;
    this.#cutChords(face);
    const getsClear = across < reach - tolerance;
    if (!getsClear) this.moveBack = 0;
    const { moveBack } = this;
    const toWall = this.#toWall;
    const entry = (this.entry = along + moveBack);

    if (along <= 0 && (along + toWall) * ((toWall - along) / face.radius) <= 2 * tolerance) {
      return false;
    }
    const isTouching =
      along <= tolerance && (!getsClear || entry * ((moveBack - along) / reach) <= 2 * tolerance);
    const short = entry - length;
    if (!isTouching && short > tolerance) {
      const endsOnWall =
        short < moveBack && short * ((2 * moveBack - short) / reach) <= 2 * tolerance;
      if (!endsOnWall) return false;
    }
    this.from = isTouching ? 0 : Math.min(entry, length);
    this.to = along + toWall;
    this.isTangent = !getsClear && along >= -LOOK_AHEAD * tolerance;
    return true;
  }

  /** The ball sinks from a height of r until its centre reaches the line. */
  #ontoLine(side: Feature): boolean {
    const { tolerance, length } = this;
    const clearance = (this.clearance =
      (this.x0 - side.x) * side.nx + (this.y0 - side.y) * side.ny);
    const descent = (this.descent = -(this.ux * side.nx + this.uy * side.ny));
    // Judged over the whole segment, since a shorter one gives its direction with fewer digits.
    if (Math.abs(descent) * side.extent <= tolerance) return false;
    const gap = clearance - this.radius;
    const entry = (this.entry = gap / descent);

    if (descent < 0 || clearance <= tolerance || gap - descent * length > tolerance) return false;
    this.from = gap <= tolerance ? 0 : Math.min(entry, length);
    this.to = clearance / descent;
    return true;
  }
}
