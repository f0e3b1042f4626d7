import type { Touch } from '../contacts/touch.ts';
import { slopOf } from '../islands/approach.ts';
import { joinIsland } from '../islands/joining.ts';
import { skims, type Transitions } from '../motion/transitions.ts';
import { NOISE } from '../scales.ts';
import type { Leg } from '../state/leg.ts';
import { FREE, isJoined } from '../state/modes.ts';
import type { Blow } from '../state/report.ts';
import type { WorldState } from '../state/state.ts';
import type { Cluster } from './bounce.ts';
import type { History } from './history.ts';

// Lossy impacts can crowd into a finite time: "inelastic collapse". After so many rattles, balls
// under gravity join an island. Without it nothing would hold them together, so their impacts turn
// elastic until they have room again.
const RATTLES = 8;
const WEIGHTLESS_RATTLES = 4;

/** How long a ball would go on bouncing, if this hop is too small to make. Each takes 2v / N. */
function lastHops({ closing, pressing, restitution, slop, speeds }: Touch, pull: number): number {
  const leaving = restitution * closing;
  const isLast = pressing > NOISE * pull && leaving * leaving <= 2 * slop * pressing;
  return isLast && closing > NOISE * speeds ? (2 * leaving) / (pressing * (1 - restitution)) : 0;
}

/** What comes of a contact: a report, if it was a blow, and the next state of motion of its balls. */
export class Outcome {
  /** Whether anybody wants the blows. They are counted either way. */
  isHeard = false;
  /** What the caller has not taken yet: the blows, and the slots of the balls with new legs. */
  readonly blows: Blow[] = [];
  readonly changed: number[] = [];
  private readonly state: WorldState;
  private readonly transitions: Transitions;

  constructor(state: WorldState, transitions: Transitions) {
    this.state = state;
    this.transitions = transitions;
  }

  /** Before the impulses: is it a blow, or the start of a lasting contact, which does not rebound? */
  judge(touch: Touch, { rattles }: History): void {
    const { balls, ticker, pull, table } = this.state;
    const { first, second, closing, restitution } = touch;
    const meetsIsland =
      isJoined(balls.mode(first.slot)) || (second !== null && isJoined(balls.mode(second.slot)));
    const isSlow =
      meetsIsland &&
      touch.kick === 0 &&
      closing * ticker.step <= slopOf(restitution) * touch.radius;
    touch.isLasting = isSlow || touch.lasts(pull);
    // The wall that a ball rides takes part with no approach of its own.
    touch.isBlow =
      !touch.isLasting && (second !== null || touch.kick > 0 || closing > NOISE * touch.speeds);
    touch.joins =
      (touch.isLasting && second !== null) || (restitution < 1 && pull > 0 && rattles >= RATTLES);
    touch.hopsFor = second || table || restitution === 1 ? 0 : lastHops(touch, pull);
    if (touch.isLasting && restitution < 1) touch.restitution = 0;
    else if (pull === 0 && rattles >= WEIGHTLESS_RATTLES) touch.restitution = 1;
  }

  /** A curved leg's forecast was a little early. */
  missed({ first, second }: Touch): void {
    this.resume(first, true, false);
    if (second) this.resume(second, true, false);
  }

  settleOne(touch: Touch): void {
    const { first, second, joins } = touch;
    const { pull } = this.state;
    this.report(touch);
    this.resume(first, !second && (touch.lasts(pull) || skims(touch, pull)), joins);
    if (second) this.resume(second, false, joins);
    else if (touch.hopsFor > 0) this.transitions.linger(first, touch.hopsFor);
  }

  settleAll({ legs, touches }: Cluster): void {
    const joining = new Set<Leg | null>();
    for (const touch of touches) {
      this.report(touch);
      if (touch.joins) joining.add(touch.first).add(touch.second);
    }
    for (const leg of legs) this.resume(leg, true, joining.has(leg));
    for (const { first, hopsFor } of touches)
      if (hopsFor > 0) this.transitions.linger(first, hopsFor);
  }

  private resume(leg: Leg, mayRide: boolean, joins: boolean): void {
    if (joins) joinIsland(this.state, leg);
    else if (mayRide || this.state.balls.mode(leg.slot) !== FREE) this.transitions.resume(leg);
    else this.transitions.fly(leg);
    this.changed.push(leg.slot);
  }

  private report(touch: Touch): void {
    if (!touch.isBlow || touch.impulse === 0) return;
    this.state.progress.impactCount++;
    if (!this.isHeard) return;
    const { first, second, nx, ny, px, py, impulse } = touch;
    this.blows.push({
      ball: first.slot,
      other: second ? second.slot : touch.wall,
      isWall: !second,
      nx,
      ny,
      px,
      py,
      impulse,
    });
  }
}
