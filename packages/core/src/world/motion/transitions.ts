import type { Survey } from '../contacts/survey.ts';
import type { Touch } from '../contacts/touch.ts';
import { joinIsland } from '../islands/joining.ts';
import { DEEP_OVERLAP, NOISE } from '../scales.ts';
import { Mover, type Leg } from '../state/leg.ts';
import { CURVING, FREE, isJoined, isRiding, RIDING } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { repay } from './energy.ts';
import { FreeMotion } from './free.ts';
import { RideEnd } from './ride-end.ts';
import { Ride } from './ride.ts';

/** A ball this near a wall, in radii, and within this angle of its tangent, goes along it. */
const ALONG = 1e-6;
/** The parabola of a curved leg is as good as exact for this share of a step. */
const EXACT_SHARE = 0.05;
/** A ball cannot ride round a path tighter than this share of its radius. */
const TIGHTEST = 1e-3;

/** Does the ball go along the wall, though nothing presses it on? A ride keeps it exactly in line. */
export function skims(touch: Touch, pull: number): boolean {
  const { first, gap, radius } = touch;
  const speed = Math.abs(first.vx - touch.wallVx) + Math.abs(first.vy - touch.wallVy);
  const isAlong = Math.abs(touch.closing) < ALONG * speed && gap > -DEEP_OVERLAP * radius;
  return isAlong && touch.kick === 0 && touch.pressing >= -NOISE * pull;
}

/** Of two walls, the one that the ball goes along, or else the one that presses it more. */
function better(a: Touch, b: Touch): Touch {
  const difference = Math.abs(a.closing) - Math.abs(b.closing);
  const isTied = Math.abs(difference) <= ALONG * a.speeds;
  return (isTied ? a.pressing >= b.pressing : difference < 0) ? a : b;
}

/**
 * Has the other wall just turned the ball off this one, as a slight kink in a track does? Put back
 * on it, the ball would strike the other again, and so on for ever. If both hold it, it needs an island.
 */
function isTurnedOff(touch: Touch, other: Touch, pull: number): boolean {
  const noise = ALONG * touch.speeds;
  const closingOnceBack =
    other.closing - touch.closing * (touch.nx * other.nx + touch.ny * other.ny);
  return other !== touch && other.closing <= noise && closingOnceBack > noise && !other.lasts(pull);
}

/** Past a kink, a ball is not held by the wall that it is leaving. If it comes back, it is stopped then. */
function staysOn(touch: Touch, pull: number): boolean {
  const isLeaving = touch.restitution < 1 && touch.closing < -ALONG * touch.speeds;
  return !isLeaving && touch.lasts(pull);
}

/** Decides a ball's state of motion at the present moment, and writes its next leg. */
export class Transitions {
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly free: FreeMotion;
  private readonly ride: Ride;
  private readonly rideEnd: RideEnd;
  private readonly other = new Mover();

  constructor(state: WorldState, survey: Survey) {
    this.state = state;
    this.survey = survey;
    this.free = new FreeMotion(state);
    this.ride = new Ride(state);
    this.rideEnd = new RideEnd(this.ride);
  }

  /** Without looking at the walls. One that holds it will be met as a graze. */
  fly(leg: Leg): void {
    const { balls, now } = this.state;
    repay(leg);
    this.free.plan(leg);
    balls.modes[leg.slot] = FREE;
    balls.write(leg, now);
  }

  /** A ball in an island stays in it. Any other takes the state that its walls give it. */
  resume(leg: Leg): void {
    if (isJoined(this.state.balls.mode(leg.slot)) || !this.goAlone(leg))
      joinIsland(this.state, leg);
  }

  /** A ball that has just been stilled on a wall is not at rest until its last hops would be over. */
  linger(leg: Leg, seconds: number): void {
    const { balls, now } = this.state;
    if (!leg.body.isStill || balls.mode(leg.slot) !== RIDING) return;
    leg.duration = seconds;
    balls.write(leg, now);
  }

  /** Lets the ball fly or ride. False, with no leg written, if it needs an island. */
  goAlone(leg: Leg): boolean {
    const { pull, table, balls } = this.state;
    this.free.plan(leg);
    const touches = this.survey.wallsTouching(leg, ALONG * leg.radius);
    const held = touches.filter(
      (touch) =>
        (touch.lasts(pull) || skims(touch, pull)) &&
        !touches.some((other) => isTurnedOff(touch, other, pull)),
    );
    const isSupported = held.length > 0 || (table !== null && leg.vx === 0 && leg.vy === 0);
    if (isSupported && pull > 0 && !isRiding(balls.mode(leg.slot)) && this.isBuried(leg))
      return false;
    if (held.length > 0) return this.rideOn(held.reduce(better), touches);
    this.fly(leg);
    return true;
  }

  private isBuried(leg: Leg): boolean {
    const { other } = this;
    const { balls, now } = this.state;
    return this.survey.ballsNear(leg, 0).some((slot) => {
      balls.readPathAt(slot, now, other);
      const reach = leg.radius + other.radius - DEEP_OVERLAP * Math.min(leg.radius, other.radius);
      return (other.x - leg.x) ** 2 + (other.y - leg.y) ** 2 < reach * reach;
    });
  }

  private rideOn(touch: Touch, touches: readonly Touch[]): boolean {
    const { ride, rideEnd } = this;
    const { balls, walls, now, pull, table } = this.state;
    const leg = touch.first;
    const { body, radius } = leg;
    const { form, radius: wallRadius } = walls.at(touch.wall).pieces.feature(touch.feature);
    const isTight = form === 'concave' && wallRadius < (1 + TIGHTEST) * radius;
    if (isTight || touch.gap < -DEEP_OVERLAP * radius || (table && touch.isDriven)) return false;

    ride.mount(leg, touch.wall, touch.feature, now);
    if (!rideEnd.isPressed(pull, NOISE / 10)) {
      this.fly(leg);
      return true;
    }
    if (touch.restitution === 1 && !touch.isDriven) this.keepEnergy(touch);
    leg.coast();
    ride.read(0, leg);
    if (touches.some((other) => other !== touch && staysOn(other, pull))) return false;

    leg.duration = rideEnd.find(leg, pull, now);
    // A rider meets nothing of its own piece, so it has to be in flight to strike that end.
    if (rideEnd.isAtOtherEnd()) {
      this.fly(leg);
      return true;
    }
    const isSteady = rideEnd.step === Infinity;
    body.wall = touch.wall;
    body.feature = touch.feature;
    body.exactFor = isSteady ? 0 : EXACT_SHARE * rideEnd.step;
    balls.modes[leg.slot] = isSteady ? RIDING : CURVING;
    balls.write(leg, now);
    return true;
  }

  /** Owes the ball the hop that it gives up, and what it gains or loses by being put on the wall. */
  private keepEnergy(touch: Touch): void {
    const { first: leg, closing, nx, ny } = touch;
    // A gap that is only rounding would be there again at every leg.
    const gap = Math.abs(touch.gap) > touch.tolerance ? touch.gap : 0;
    const { gx, gy, now, pull } = this.state;
    const hop = closing * closing * 0.5 - gap * (gx * nx + gy * ny);
    if (Math.abs(hop) > 1e-12 * pull * leg.radius)
      leg.body.owed += hop / leg.body.material.inverseMass;
    if (leg.body.owed === 0) return;
    leg.vx += closing * nx;
    leg.vy += closing * ny;
    repay(leg);
    this.ride.mount(leg, touch.wall, touch.feature, now);
  }
}
