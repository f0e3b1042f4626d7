import { hypotenuse } from '../../math/lengths.ts';

/** A riding ball in the wall's frame, or the rates at which those numbers change. */
export class RideState {
  /** How far its centre has gone along the tangent, and how fast. */
  distance = 0;
  speed = 0;
  /** The same for its rim about its centre. When it rolls, the two speeds are equal. */
  rimDistance = 0;
  rimSpeed = 0;
  /** On a table. */
  rollX = 0;
  rollY = 0;

  /** Becomes `from` plus `rates` times `seconds`. */
  advance(from: RideState, rates: RideState, seconds: number): this {
    this.distance = from.distance + rates.distance * seconds;
    this.speed = from.speed + rates.speed * seconds;
    this.rimDistance = from.rimDistance + rates.rimDistance * seconds;
    this.rimSpeed = from.rimSpeed + rates.rimSpeed * seconds;
    this.rollX = from.rollX + rates.rollX * seconds;
    this.rollY = from.rollY + rates.rollY * seconds;
    return this;
  }
}

/** What is left of a force against dry friction. With a sense of 0 nothing moves yet, and it may hold. */
function resisted(force: number, limit: number, sense: number): number {
  if (sense !== 0) return force - sense * limit;
  return Math.abs(force) <= limit ? 0 : force - Math.sign(force) * limit;
}

/**
 * The equations of a ball on one feature, for a unit of mass. With f the force in the wall's frame,
 * n the normal, u the speed, p that of the rim, and k = I / mr²:
 *
 *     N = −f·n − κu² − 2ωu       the wall's push; the last term is Coriolis's
 *     u′ = f·t + F,  k p′ = −F    with friction F along the tangent t
 *
 * It slips with F = μN against the slip, or rolls with u′ = p′ = f·t / (1 + k). The directions of
 * the frictions are fixed for a leg, which keeps the equations smooth: a leg ends where one turns.
 */
export class RideForces {
  /** Where the ride starts, with the normal there, and κ of the centre's path. */
  x0 = 0;
  y0 = 0;
  nx0 = 0;
  ny0 = 0;
  curvature = 0;
  /** Gravity at the start, and the frame's spin about its pivot. */
  gx = 0;
  gy = 0;
  spin = 0;
  pivotX = 0;
  pivotY = 0;
  /** The speed of a roller's surface along the tangent. */
  surfaceSpeed = 0;

  /** k, which is infinite for a block. */
  inertia = 0;
  friction = 0;
  rollingFriction = 0;
  /** A table's friction: on a sphere that slips on it, against the travel, and on side spin. */
  tableSliding = 0;
  drag = 0;
  spinDrag = 0;
  /** 1, or 1 + k for a sphere that rolls on a table. */
  mass = 1;

  /** The signs of u and of p against the wall's surface, and of u − p, which is 0 if it rolls. */
  travelSense = 0;
  spinSense = 0;
  slipSense = 0;

  /** What `place` and `evaluate` leave: the centre, the normal, N, and the F that rolling needs. */
  x = 0;
  y = 0;
  nx = 0;
  ny = 0;
  normalForce = 0;
  rollingNeeds = 0;

  place(distance: number): void {
    const { nx0, ny0, curvature } = this;
    // By half angles, so that a nearly straight arc loses no digits.
    const half = Math.sin(0.5 * curvature * distance);
    const sin = 2 * half * Math.sqrt(1 - half * half);
    const versine = 2 * half * half;
    const ahead = curvature === 0 ? distance : sin / curvature;
    const down = curvature === 0 ? 0 : versine / curvature;
    this.x = this.x0 - ahead * ny0 - down * nx0;
    this.y = this.y0 + ahead * nx0 - down * ny0;
    this.nx = nx0 - versine * nx0 - sin * ny0;
    this.ny = ny0 - versine * ny0 + sin * nx0;
  }

  evaluate(time: number, state: RideState, rates: RideState): RideState {
    this.place(state.distance);
    const { nx, ny, spin, gx, gy } = this;
    const { speed } = state;
    let fx = gx;
    let fy = gy;
    if (spin !== 0) {
      const cos = Math.cos(spin * time);
      const sin = Math.sin(spin * time);
      fx = gx * cos + gy * sin + spin * spin * (this.x - this.pivotX);
      fy = gy * cos - gx * sin + spin * spin * (this.y - this.pivotY);
    }
    rates.rollX = rates.rollY = 0;
    if (this.tableSliding > 0) {
      const slipX = -speed * ny - state.rollX;
      const slipY = speed * nx - state.rollY;
      const share = this.tableSliding / (hypotenuse(slipX, slipY) || 1);
      fx -= share * slipX;
      fy -= share * slipY;
      rates.rollX = (share * slipX) / this.inertia;
      rates.rollY = (share * slipY) / this.inertia;
    }
    const along = fy * nx - fx * ny;
    const isLevel = Math.abs(along) <= 1e-12 * (Math.abs(fx) + Math.abs(fy));
    this.normalForce =
      -(fx * nx + fy * ny) - speed * (this.mass * this.curvature * speed + 2 * spin);
    rates.distance = speed;
    rates.rimDistance = state.rimSpeed;
    this.accelerate(isLevel ? 0 : along, rates);
    return rates;
  }

  private accelerate(along: number, rates: RideState): void {
    const { inertia, mass, drag, spinDrag, travelSense } = this;
    const load = Math.max(this.normalForce, 0);
    const grip = this.friction * load;
    this.rollingNeeds = 0;
    if (inertia === Infinity) {
      rates.speed = resisted(along, grip + drag, travelSense);
      rates.rimSpeed = 0;
    } else if (this.slipSense === 0) {
      // Rolling friction slows the centre and the rim alike, so it asks nothing of the grip.
      const slowing = this.rollingFriction * load;
      const limit = drag + inertia * spinDrag + (mass + inertia) * slowing;
      const rate = resisted(along, limit, travelSense) / (mass + inertia);
      rates.speed = rates.rimSpeed = rate;
      this.rollingNeeds =
        -inertia * (rate + (travelSense || Math.sign(rate)) * (slowing + spinDrag));
    } else {
      const force = -this.slipSense * grip;
      rates.speed = resisted(along + force, drag, travelSense) / mass;
      rates.rimSpeed = resisted(-force / inertia, spinDrag, this.spinSense);
    }
  }

  /** Does some friction oppose the travel itself, so that it changes when the ball turns round? */
  get resistsTravel(): boolean {
    if (this.drag > 0) return true;
    if (this.inertia === Infinity) return this.friction > 0;
    return this.slipSense === 0 && (this.rollingFriction > 0 || this.spinDrag > 0);
  }
}
