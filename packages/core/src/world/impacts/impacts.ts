import { timeToRise } from '../../math/quadratic.ts';
import { ONE_MOMENT, SAME_WALL } from '../../math/touch.ts';
import type { Survey } from '../contacts/survey.ts';
import { Touch } from '../contacts/touch.ts';
import type { Reader } from '../motion/reader.ts';
import type { Transitions } from '../motion/transitions.ts';
import { MEETS_BALL, MEETS_WALL } from '../state/forecast.ts';
import { Leg } from '../state/leg.ts';
import { CURVING, isJoined, isRiding } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { bounceOne, Bouncer, rebound, speedOf, stop, type Cluster } from './bounce.ts';
import { wouldBurst } from './burst.ts';
import { History } from './history.ts';
import { closedGap, Moment } from './moment.ts';
import { Outcome } from './outcome.ts';

/** After this many rounds a cluster is passing one blow to and fro, and is resolved as a whole. */
const LOSSY_ROUNDS = 32;
const ELASTIC_ROUNDS = 1000;
/** An elastic cluster gets this many more as a whole before it is stopped, and again before it is jammed. */
const LAST_ROUNDS = 100;
/** A ball that rattles against a moving wall is checked for a way out this often. */
const CRUSH_RATTLES = 32;
/** This much of the solver's work counts as an event. */
const WORK_PER_EVENT = 32;

/**
 * Resolves contacts. One event is one round: every contact that is closing at this moment, cluster
 * by cluster. Contacts that this sets closing come due at once, and are the next round. That gives
 * Newton's cradle and a symmetric break, whatever the order of the balls.
 */
export class Impacts {
  readonly outcome: Outcome;
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly reader: Reader;
  private readonly history = new History();
  private readonly bouncer = new Bouncer();
  // Nearly every moment is one contact. Its records are reused, since garbage sweeps the balls out of the cache.
  private readonly first = new Leg();
  private readonly second = new Leg();
  private readonly touch = new Touch(this.first);

  constructor(state: WorldState, survey: Survey, reader: Reader, transitions: Transitions) {
    this.state = state;
    this.survey = survey;
    this.reader = reader;
    this.outcome = new Outcome(state, transitions);
  }

  /** Resolves the moment at which this ball's contact comes due. Returns how many events that was. */
  resolve(slot: number): number {
    const { state, outcome, history } = this;
    const touch = this.forecastTouch(slot);
    const { first, second } = touch;
    const mode = state.balls.mode(slot);
    const otherMode = second ? state.balls.mode(second.slot) : mode;
    if ((mode === CURVING || otherMode === CURVING) && touch.gap > closedGap(touch, state.now)) {
      outcome.missed(touch);
      return 1;
    }
    const isAlone = isJoined(mode) || isJoined(otherMode) || this.isOnlyContact(touch);
    const hasRounds = first.body.rounds > 0 || (second !== null && second.body.rounds > 0);
    const isSimple = !isRiding(mode) && !isRiding(otherMode) && !touch.isDriven;
    if (!isAlone || !isSimple || (hasRounds && this.mayBeStuck(touch)))
      return this.resolveAll(touch, isAlone);

    history.reset();
    history.record(state, first, touch);
    if (second) history.record(state, second, touch);
    outcome.judge(touch, history);
    bounceOne(touch);
    outcome.settleOne(touch);
    return 1;
  }

  /** Can no impulses stop the contacts round this ball from closing? */
  hasNoWayOut(slot: number): boolean {
    const moment = new Moment(this.state, this.survey, this.reader);
    const [cluster] = moment.clusters('near', [moment.legOf(slot)]);
    const impulses = this.bouncer.find(cluster as Cluster, stop);
    return !impulses || wouldBurst(cluster as Cluster, impulses);
  }

  /** A ball is put on a wall by its own flight time, which is finer than the clock. */
  private forecastTouch(slot: number): Touch {
    const { reader, first, second, touch } = this;
    const { gauge } = this.survey;
    const { balls, now } = this.state;
    const { kind, other, detail, flight } = balls.body(slot);
    if (kind === MEETS_WALL)
      return gauge.ofWall(reader.readAfter(slot, flight, first), other, detail, touch);
    return gauge.ofBalls(reader.read(slot, now, first), reader.read(other, now, second), touch);
  }

  private endOfMoment(touch: Touch): number {
    const { now, pull } = this.state;
    const { speeds } = touch;
    return speeds > 0 ? now + timeToRise(closedGap(touch, now), speeds, pull) : now;
  }

  /** Often both balls of a pair have forecast their meeting, which makes it no less simple. */
  private isOnlyContact(touch: Touch): boolean {
    const { first, second } = touch;
    const other = second?.body;
    const isTwin = other?.kind === MEETS_BALL && other.other === first.slot && !other.isTied;
    const twin = second && isTwin ? second.slot : -1;
    return !first.body.isTied && !this.state.queue.hasOthersBy(this.endOfMoment(touch), twin);
  }

  private mayBeStuck(touch: Touch): boolean {
    const rounds = Math.max(touch.first.body.rounds, touch.second?.body.rounds ?? 0);
    return (
      rounds >= (touch.restitution < 1 ? LOSSY_ROUNDS : ELASTIC_ROUNDS) || this.isWedged(touch)
    );
  }

  /** Between two walls that face each other, the rounds would only throw a ball back and forth. */
  private isWedged(touch: Touch): boolean {
    if (touch.second || touch.first.body.rounds === 0) return false;
    return this.survey
      .wallsTouching(touch.first, ONE_MOMENT * touch.radius)
      .some(({ nx, ny }) => nx * touch.nx + ny * touch.ny <= -SAME_WALL);
  }

  private resolveAll(touch: Touch, isAlone: boolean): number {
    const { state, bouncer } = this;
    const moment = new Moment(state, this.survey, this.reader);
    moment.include(touch);
    if (!isAlone) moment.includeForecasts(state.queue.dueBy(this.endOfMoment(touch)));
    const resolved = new Set<Leg>();
    let contacts = (bouncer.work = 0);
    for (const closing of moment.clusters('closing')) {
      // A cluster that was resolved as a whole may have taken this one in.
      if (closing.legs.some((leg) => resolved.has(leg))) continue;
      const cluster = this.resolveCluster(moment, closing);
      if (!cluster) {
        state.progress.jammed = (closing.legs[0] as Leg).slot;
        break;
      }
      for (const leg of cluster.legs) resolved.add(leg);
      contacts += cluster.touches.length;
      this.outcome.settleAll(cluster);
    }
    return Math.max(contacts, 1) + Math.floor(bouncer.work / WORK_PER_EVENT);
  }

  /** Returns the cluster as it was resolved, which may have grown, or null if it is jammed. */
  private resolveCluster(moment: Moment, closing: Cluster): Cluster | null {
    const { state, history, bouncer, outcome } = this;
    const { legs, touches } = closing;
    const fastest = touches.reduce((a, b) => (a.closing >= b.closing ? a : b));
    const isElastic = touches.every((touch) => touch.restitution === 1);
    history.reset();
    for (const leg of legs) history.record(state, leg, fastest);
    const { rounds, rattles } = history;
    const mayBeCrushed =
      rattles % CRUSH_RATTLES === CRUSH_RATTLES - 1 && touches.some((touch) => touch.isDriven);
    if (
      rounds > ELASTIC_ROUNDS + 2 * LAST_ROUNDS ||
      (mayBeCrushed && this.hasNoWayOut(fastest.first.slot))
    )
      return null;

    const isWedged = this.isWedged(fastest);
    const isWhole = isWedged || rounds > (isElastic ? ELASTIC_ROUNDS : LOSSY_ROUNDS);
    if (!isWhole) {
      for (const touch of touches) outcome.judge(touch, history);
      if (bouncer.bounce(closing, rebound, true)) return closing;
    }
    const whole = moment.clusters('all', legs)[0] as Cluster;
    for (const touch of whole.touches) outcome.judge(touch, history);
    if (isElastic && isWhole && !isWedged && rounds <= ELASTIC_ROUNDS + LAST_ROUNDS) {
      if (bouncer.bounce(whole, rebound, false)) return whole;
    }
    whole.isRough = !isElastic && legs.some(({ slot }) => isJoined(state.balls.mode(slot)));
    // The end that endless lossy rounds would come to: nothing closing, and nothing rebounding.
    if (!bouncer.bounce(whole, stop, false)) return null;
    // Balls that can lose no speed, and would have to lose it all, have no valid motion.
    if (isElastic && !fastest.isLasting && whole.legs.every((leg) => speedOf(leg) === 0))
      return null;
    for (const { slot, body } of whole.legs) if (isJoined(state.balls.mode(slot))) body.rounds = 0;
    return whole;
  }
}
