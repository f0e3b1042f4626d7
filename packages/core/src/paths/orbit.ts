import type { Feature } from '../features/feature.ts';
import { FULL_TURN, withinTurn } from '../math/degrees.ts';
import { hypotenuse, otherLeg } from '../math/lengths.ts';
import type { Vec } from '../types.ts';
import { LOOK_AHEAD, Path } from './path.ts';

/** A circle for the ball's centre to follow. */
export interface Orbit {
  readonly center: Vec;
  readonly radius: number;
  /** The unit vector from the centre to the starting place. */
  readonly outwards: Vec;
  /** 1 towards a growing angle, −1 against it. */
  readonly sense: 1 | -1;
}

/**
 * The path of a ball that slides round the inside of an arc. Its height above any feature falls for
 * half a turn and rises for the other half, so there is one stretch a turn, placed about the phase
 * at which the height is least or greatest.
 */
export class OrbitPath extends Path {
  readonly isStraight = false;
  readonly orbit: Orbit;
  /** Stretches that are over by here are passed by. */
  private skipTo = 0;

  constructor(orbit: Orbit, ballRadius: number, length: number) {
    super();
    this.orbit = orbit;
    this.radius = ballRadius;
    this.length = length;
    this.drift = Math.min(2 * orbit.radius, (length * length) / (2 * orbit.radius));
    this.magnitude =
      Math.abs(orbit.center.x) + Math.abs(orbit.center.y) + orbit.radius + ballRadius;
  }

  place(): void {
    const { center, radius, outwards, sense } = this.orbit;
    const cos = Math.cos(this.at / radius);
    const sin = sense * Math.sin(this.at / radius);
    const ox = outwards.x * cos - outwards.y * sin;
    const oy = outwards.x * sin + outwards.y * cos;
    this.x = center.x + radius * ox;
    this.y = center.y + radius * oy;
    this.ux = -sense * oy;
    this.uy = sense * ox;
  }

  firstStretch(feature: Feature): boolean {
    return feature.form === 'flat' ? this.ontoLine(feature) : this.ontoCircle(feature);
  }

  /** Later turns repeat the first, so only the rest of a stretch that was joined midway is new. */
  nextStretch(feature: Feature): boolean {
    if (this.from > 0) return false;
    this.skipTo = this.to;
    const found = this.firstStretch(feature);
    this.skipTo = 0;
    return found;
  }

  cross(border: Feature): boolean {
    const { center, radius } = this.orbit;
    const size = hypotenuse(border.nx, border.ny);
    const ahead = ((border.x - center.x) * border.nx + (border.y - center.y) * border.ny) / size;
    if (!(Math.abs(ahead) < radius)) return false;
    const phase = this.phaseOf(border.nx, border.ny) - (this.at + this.resolution) / radius;
    const half = Math.atan2(otherLeg(radius, Math.abs(ahead)), ahead);
    this.at +=
      this.resolution + radius * Math.min(withinTurn(phase - half), withinTurn(phase + half));
    return true;
  }

  /** How far the ball turns before it lies in this direction from the orbit's centre. */
  private phaseOf(x: number, y: number): number {
    const { outwards, sense } = this.orbit;
    return Math.atan2(sense * (outwards.x * y - outwards.y * x), outwards.x * x + outwards.y * y);
  }

  private ontoCircle(face: Feature): boolean {
    const { center, radius } = this.orbit;
    const { tolerance } = this;
    const apart = hypotenuse(face.x - center.x, face.y - center.y);
    if (apart <= tolerance) return false;
    const nearest = Math.abs(apart - radius);
    const farthest = apart + radius;
    const phase = this.phaseOf(face.x - center.x, face.y - center.y);
    // The turn from the nearest place to where the distance is this, by the half-angle formula.
    const turnTo = (distance: number): number => {
      if (distance <= nearest + tolerance) return 0;
      if (distance >= farthest - tolerance) return Math.PI;
      return 2 * Math.atan2(otherLeg(distance, nearest), otherLeg(farthest, distance));
    };
    this.resolution = tolerance * Math.max(1, radius / apart);

    if (face.form === 'concave') {
      const touch = turnTo(face.radius - this.radius);
      return this.pick(phase + touch, turnTo(face.radius) - touch, touch === 0);
    }
    const touch = turnTo(face.radius + this.radius);
    const wall = face.isSolid ? 0 : turnTo(face.radius);
    return this.pick(phase - touch, touch - wall, touch === Math.PI);
  }

  private ontoLine(side: Feature): boolean {
    const { center, radius } = this.orbit;
    const { tolerance } = this;
    const middle = (center.x - side.x) * side.nx + (center.y - side.y) * side.ny;
    // The turn from the lowest place to where the height is this.
    const turnTo = (height: number): number => {
      const below = middle - height;
      if (Math.abs(below) >= radius - tolerance) return below > 0 ? 0 : Math.PI;
      return Math.atan2(otherLeg(radius, Math.abs(below)), below);
    };
    this.resolution = tolerance * Math.max(1, radius / side.extent);
    const touch = turnTo(this.radius);
    const phase = this.phaseOf(-side.nx, -side.ny);
    return this.pick(phase - touch, touch - turnTo(0), touch === Math.PI);
  }

  /** Of a stretch that comes round every turn, takes the first that is not over. */
  private pick(start: number, width: number, startsTangent: boolean): boolean {
    if (width <= 0) return false;
    const { radius } = this.orbit;
    const over = (this.skipTo + this.resolution) / radius;
    const first = start + FULL_TURN * (Math.floor((over - start - width) / FULL_TURN) + 1);
    this.from = Math.max(0, first * radius);
    this.to = (first + width) * radius;
    this.isTangent = startsTangent && first * radius >= -LOOK_AHEAD * this.resolution;
    return this.from <= this.length;
  }
}
