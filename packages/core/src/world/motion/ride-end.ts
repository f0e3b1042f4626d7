import { RADIANS_PER_DEGREE } from '../../math/degrees.ts';
import { hypotenuse } from '../../math/lengths.ts';
import { timeToFall, timeToRise } from '../../math/quadratic.ts';
import { ArcCollider } from '../../shapes/arc.ts';
import { NOISE, OVERSHOOT, PATH_ERROR, STEP_ANGLE } from '../scales.ts';
import type { Leg } from '../state/leg.ts';
import { Orbit } from '../walls/orbit.ts';
import type { Ride } from './ride.ts';

/** Enough to leave of any speed less than a ride takes for none. */
const HALVINGS = 36;
/** The share of a sphere's slip on a table that one step may use up. */
const STEP_SLIP = 0.1;

function ahead(time: number): number {
  return time > 0 ? time : Infinity;
}

/** Finds how long a leg of a ride lasts. */
export class RideEnd {
  /** The seconds of a whole step, or infinity if the ride is steady. */
  step = 0;
  private readonly ride: Ride;
  private readonly orbit = new Orbit();
  private pull = 0;
  private overshoot = 0;

  constructor(ride: Ride) {
    this.ride = ride;
  }

  /** Is the wall pushing, where the ride was last evaluated? `leniency` is a share of the forces. */
  isPressed(pull: number, leniency: number): boolean {
    const { forces, end } = this.ride;
    return forces.normalForce >= -leniency * (pull + Math.abs(forces.curvature) * end.speed ** 2);
  }

  /** For a ride that has just been read at its start, into this leg. */
  find(leg: Leg, pull: number, now: number): number {
    const { forces, start, rates, gauge } = this.ride;
    const strokeLeft = gauge.frame.until - now;
    this.pull = pull;
    // Round a tight bend it is less, or the ball would leave visibly off the tangent.
    const scale = Math.min(leg.radius, 1 / Math.abs(forces.curvature));
    this.overshoot = Math.max(OVERSHOOT * scale, 16 * gauge.probe.tolerance);
    const isStraight = forces.curvature === 0 || (start.speed === 0 && rates.speed === 0);
    const isSteady = isStraight && forces.spin === 0 && forces.tableSliding === 0;
    this.step = isSteady ? Infinity : this.stepFor(leg);
    return isSteady
      ? Math.min(strokeLeft, this.inClosedForm())
      : this.byHalving(Math.min(strokeLeft, this.step));
  }

  /** After `find`: has a ball that rounds one end of a piece already come to its other end? */
  isAtOtherEnd(): boolean {
    if (!this.ride.feature.isEnd || this.step === Infinity) return false;
    this.ride.integrate(0);
    return !this.isOnFeature();
  }

  /** The first of: a friction turns round, or the ball passes an end. */
  private inClosedForm(): number {
    const { forces, start, rates, slip, collider } = this.ride;
    let seconds = ahead(slip / (rates.rimSpeed - rates.speed));
    if (forces.resistsTravel)
      seconds = Math.min(seconds, ahead((forces.surfaceSpeed - start.speed) / rates.speed));
    if (forces.spinDrag > 0) seconds = Math.min(seconds, ahead(-start.rimSpeed / rates.rimSpeed));
    if (forces.curvature !== 0) return seconds;
    const ends = collider.features
      .filter((feature) => feature.isEnd)
      .map(({ x, y }) => (y - forces.y0) * forces.nx0 - (x - forces.x0) * forces.ny0);
    return Math.min(
      seconds,
      ahead(timeToRise(Math.max(...ends, 0) + this.overshoot, start.speed, rates.speed)),
      ahead(timeToFall(Math.min(...ends, 0) - this.overshoot, start.speed, rates.speed)),
    );
  }

  /**
   * On a circle of radius ρ, a step of θρ / √(u² + gρ/4) turns the ball by θ, or changes its speed
   * by as much. Steps of one length would drift at the turning points. The parabola strays by ρθ³.
   */
  private stepFor(leg: Leg): number {
    const { forces, start, rates, gauge, collider } = this.ride;
    const { radius } = leg;
    const bend = Math.abs(forces.curvature);
    const arm = hypotenuse(forces.x0 - forces.pivotX, forces.y0 - forces.pivotY);
    const pull = Math.max(this.pull + forces.spin ** 2 * arm, Math.abs(rates.speed));
    let step = Infinity;
    if (bend > 0) {
      let length = Math.min(STEP_ANGLE, Math.cbrt(PATH_ERROR * radius * bend)) / bend;
      if (collider instanceof ArcCollider && collider.spanDeg < 360) {
        // No step may jump the gap between an arc's ends.
        const gap = ((360 - collider.spanDeg) * RADIANS_PER_DEGREE) / bend;
        length = Math.min(length, Math.max(gap / 2, radius / 8));
      }
      step = length / Math.sqrt(start.speed ** 2 + pull / (4 * bend));
    }
    if (forces.spin !== 0) {
      this.orbit.measure(leg, gauge.frame);
      step = Math.min(step, this.orbit.stepFor(PATH_ERROR * radius));
    }
    if (forces.tableSliding > 0) {
      const slip = hypotenuse(leg.vx - leg.rollX, leg.vy - leg.rollY);
      const rate = pull + forces.tableSliding / forces.inertia + bend * start.speed ** 2;
      step = Math.min(step, (STEP_SLIP * slip) / rate, Math.sqrt(radius / pull) / 8);
    }
    return step;
  }

  /** The whole step, or else the first moment at which the leg's equations no longer hold. */
  private byHalving(step: number): number {
    if (this.holdsAfter(step)) return step;
    let holds = 0;
    let fails = step;
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (holds + fails) / 2;
      if (this.holdsAfter(middle)) holds = middle;
      else fails = middle;
    }
    return fails;
  }

  private isOnFeature(): boolean {
    const { forces, gauge, collider, feature } = this.ride;
    const { probe } = gauge;
    probe.x = forces.x;
    probe.y = forces.y;
    probe.tolerance = this.overshoot;
    return collider.isNearest(feature, probe);
  }

  private holdsAfter(seconds: number): boolean {
    const { ride } = this;
    const { forces, start, end, wall } = ride;
    ride.integrate(seconds);
    const travel = end.speed - forces.surfaceSpeed;
    const grip = forces.friction * Math.max(forces.normalForce, 0);
    return (
      this.isPressed(this.pull, NOISE) &&
      this.isOnFeature() &&
      wall.blocks(forces.nx, forces.ny) &&
      ride.slip * (travel - end.rimSpeed) >= 0 &&
      Math.abs(forces.rollingNeeds) <= grip + NOISE * (grip + this.pull) &&
      (!forces.resistsTravel || forces.travelSense * travel >= 0) &&
      (forces.spinDrag === 0 || start.rimSpeed * end.rimSpeed >= 0)
    );
  }
}
