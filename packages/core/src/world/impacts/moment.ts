import { ONE_MOMENT } from '../../math/touch.ts';
import { isSameWall, type Survey } from '../contacts/survey.ts';
import { Touch } from '../contacts/touch.ts';
import type { Reader } from '../motion/reader.ts';
import { NOISE, TOUCHING } from '../scales.ts';
import { MEETS_BALL, MEETS_WALL } from '../state/forecast.ts';
import { Leg } from '../state/leg.ts';
import { CURVING, isJoined, isRiding } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import type { Cluster } from './bounce.ts';

/** Is a ball's forecast a contact that still stands? */
export function expectsContact({ balls }: WorldState, slot: number): boolean {
  const { kind, other, detail } = balls.body(slot);
  return kind === MEETS_WALL || (kind === MEETS_BALL && balls.leg(other) === detail);
}

/** The gap that still counts as closed: one moment, and what the clock's last digit moves the balls. */
export function closedGap(touch: Touch, now: number): number {
  const radii = touch.first.radius + (touch.second ? touch.second.radius : 0);
  return ONE_MOMENT * radii + 2 * Number.EPSILON * now * touch.speeds + touch.tolerance;
}

function isSame(a: Touch, b: Touch): boolean {
  if (!a.second || !b.second)
    return a.second === b.second && a.first === b.first && isSameWall(a, b);
  return (
    (a.first === b.first && a.second === b.second) || (a.first === b.second && a.second === b.first)
  );
}

/**
 * The contacts of one moment, in clusters. `closing` gathers those that approach, with the walls
 * that the balls ride; `all` those that touch; `near` those that all but touch.
 */
export class Moment {
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly reader: Reader;
  private readonly legs = new Map<number, Leg>();
  /** By ball, the contacts that take part whatever rounding makes of them: they would come due for ever. */
  private readonly forecast = new Map<Leg, Touch[]>();

  constructor(state: WorldState, survey: Survey, reader: Reader) {
    this.state = state;
    this.survey = survey;
    this.reader = reader;
  }

  legOf(slot: number): Leg {
    let leg = this.legs.get(slot);
    if (!leg) this.legs.set(slot, (leg = this.reader.read(slot, this.state.now, new Leg())));
    return leg;
  }

  /** Takes in a contact, whose legs stand for its balls from now on. */
  include(touch: Touch): void {
    for (const leg of touch.second ? [touch.first, touch.second] : [touch.first]) {
      this.legs.set(leg.slot, leg);
      const known = this.forecast.get(leg) ?? [];
      if (!known.some((one) => isSame(one, touch))) this.forecast.set(leg, [...known, touch]);
    }
  }

  /** Takes in the contacts that these balls have forecast, where they are closed by now. */
  includeForecasts(slots: readonly number[]): void {
    const { state, reader, legs } = this;
    const { balls, queue, now, pull } = state;
    const { gauge } = this.survey;
    for (const slot of slots) {
      if (isJoined(balls.mode(slot)) || !expectsContact(state, slot)) continue;
      const { kind, other, detail, flight } = balls.body(slot);
      const wasRead = legs.has(slot);
      const leg = this.legOf(slot);
      const wait = queue.timeOf(slot) - now;
      if (wait * (Math.abs(leg.vx) + Math.abs(leg.vy) + pull * wait) > ONE_MOMENT * leg.radius)
        continue;
      if (kind === MEETS_WALL && !wasRead) reader.readAfter(slot, flight, leg);
      const touch = new Touch(leg);
      if (kind === MEETS_WALL) gauge.ofWall(leg, other, detail, touch);
      else gauge.ofBalls(leg, this.legOf(other), touch);
      const isSure = kind === MEETS_WALL && balls.mode(slot) !== CURVING;
      if (isSure || touch.gap <= closedGap(touch, now)) this.include(touch);
    }
  }

  /** Grows a cluster along the contacts of each ball that has been taken in, or of the seeds. */
  clusters(
    selection: 'closing' | 'all' | 'near',
    seeds: Iterable<Leg> = this.forecast.keys(),
  ): Cluster[] {
    const clusters: Cluster[] = [];
    const joined = new Set<Leg>();
    const finished = new Set<Leg>();
    for (const seed of seeds) {
      if (joined.has(seed)) continue;
      const cluster: Cluster = { legs: [seed], touches: [], isRough: false };
      joined.add(seed);
      for (const leg of cluster.legs) {
        for (const touch of this.contactsOf(leg, selection, finished)) {
          const partner = touch.first === leg ? (touch.second ?? leg) : touch.first;
          if (finished.has(partner)) continue;
          cluster.touches.push(touch);
          if (!joined.has(partner)) cluster.legs.push(partner);
          joined.add(partner);
        }
        finished.add(leg);
      }
      clusters.push(cluster);
    }
    return clusters;
  }

  private contactsOf(leg: Leg, selection: 'closing' | 'all' | 'near', finished: Set<Leg>): Touch[] {
    const { survey } = this;
    const { balls, now, gx, gy, pull, ticker } = this.state;
    const own = [...(this.forecast.get(leg) ?? [])];
    const add = (touch: Touch): unknown => own.some((one) => isSame(one, touch)) || own.push(touch);
    const mode = balls.mode(leg.slot);
    // An island passes a blow on from pair to pair.
    if (selection === 'closing' && isJoined(mode)) return own;
    if (isRiding(mode)) {
      const support = survey.gauge.ofWall(leg, leg.body.wall, leg.body.feature, new Touch(leg));
      if (support.bend - (gx * support.nx + gy * support.ny) > NOISE * pull) add(support);
    }

    const margin = selection === 'near' || isJoined(mode) ? TOUCHING * leg.radius : 0;
    const near = survey.wallsTouching(leg, TOUCHING * leg.radius);
    for (const slot of survey.ballsNear(leg, margin)) {
      // The part of an island that the blow has not reached is left to the next tick.
      const isUnreached =
        isJoined(balls.mode(slot)) && balls.body(slot).lastContact < now - ticker.step;
      const other = this.legOf(slot);
      if (finished.has(other) || (selection === 'all' && isUnreached)) continue;
      near.push(survey.gauge.ofBalls(leg, other, new Touch(leg)));
    }
    for (const touch of near) {
      const takesPart = selection !== 'closing' || touch.closing > NOISE * touch.speeds;
      if (takesPart && touch.gap <= margin + closedGap(touch, now)) add(touch);
    }
    return own;
  }
}
