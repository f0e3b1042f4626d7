import { checkCount, checkNotNegative, checkObject } from '../../input/checks.ts';
import { CaromError } from '../../input/error.ts';
import type { Engine } from '../engine.ts';
import { NOBODY } from '../state/body.ts';
import { Leg } from '../state/leg.ts';
import type { Advance, AdvanceOptions, Impact, WorldOptions } from '../types.ts';
import { checkProportions, checkSizes } from './checks.ts';
import { describeBall } from './describe.ts';
import type { Editor } from './editor.ts';
import { describeBlow, Reports } from './reports.ts';

const EVENTS_PER_CALL = 1_000_000;
const EVENTS_PER_BALL = 100;
/** An edit by a listener costs about as much as this many events. */
const EVENTS_PER_EDIT = 16;
/** Listeners that have edited the world this often at one moment, and twice more a ball, always will. */
const EDITS_PER_MOMENT = 2000;

/** The caller's side of time: runs the engine up to a moment, within a budget, and tells the listeners. */
export class Clock {
  readonly reports: Reports;
  private readonly engine: Engine;
  private readonly editor: Editor;
  private isRunning = false;
  /** The moment of the last edit by a listener, and how many came before at that moment. */
  private editedAt = -1;
  private editsThen = 0;

  constructor(engine: Engine, editor: Editor, options: WorldOptions) {
    this.engine = engine;
    this.editor = editor;
    this.reports = new Reports(engine.state, options);
  }

  /** With a list to fill, it stops at the first moment that has impacts. */
  advance(seconds: number, options: AdvanceOptions, firstImpacts: Impact[] | null): Advance {
    checkNotNegative(seconds, 'seconds');
    checkSizes(seconds, 'seconds');
    checkObject(options, 'options');
    const { progress, directory } = this.engine.state;
    const { maxEvents = EVENTS_PER_CALL + EVENTS_PER_BALL * directory.ball.count } = options;
    if (maxEvents !== Infinity) checkCount(maxEvents, 'maxEvents');
    if (this.isRunning) {
      const message = 'A world cannot be advanced from its own onImpact, onSensor or onRest';
      throw new CaromError('busy', 'seconds', seconds, message);
    }
    const start = progress.time;
    this.engine.impacts.outcome.isHeard = Boolean(firstImpacts ?? this.reports.listeners.onImpact);
    this.isRunning = true;
    try {
      const status = this.run(start + seconds, maxEvents, firstImpacts);
      const elapsed =
        progress.time === start + seconds && status === 'complete'
          ? seconds
          : progress.time - start;
      return status === 'jammed'
        ? { status, elapsed, ball: directory.ball.indexOf(progress.jammed) }
        : { status, elapsed };
    } finally {
      this.isRunning = false;
    }
  }

  private run(until: number, maxEvents: number, firstImpacts: Impact[] | null): Advance['status'] {
    const { engine, reports } = this;
    const { state } = engine;
    const { progress } = state;
    let end = until;
    for (let events = 0; ;) {
      if (!reports.isEmpty) events += this.tell();
      const wasAtRest = progress.isAtRest;
      if (progress.edits > 0) {
        // Taking edits in can give listeners more to hear, with no event between.
        if (progress.jammed >= 0) return 'jammed';
        if (events > maxEvents) return 'budget';
        checkProportions(state);
        engine.takeEdits();
      } else {
        if (progress.jammed >= 0) return 'jammed';
        if (engine.nextTime > end) break;
        if (events >= maxEvents) return 'budget';
        events += engine.step();
        progress.time = state.now;
      }
      if (engine.impacts.outcome.blows.length > 0) {
        this.takeBlows(firstImpacts);
        if (firstImpacts) end = progress.time;
      }
      if (engine.passages.sensed.length > 0) this.takePassages();
      if (progress.isAtRest && !wasAtRest) reports.add('rest');
    }
    progress.time = end;
    return 'complete';
  }

  /** Returns what the listeners' edits cost. If they never let time pass, the world is jammed. */
  private tell(): number {
    const { progress, directory, queue, balls } = this.engine.state;
    const before = progress.edits;
    this.reports.tell();
    const edits = progress.edits - before;
    if (edits === 0) return 0;
    this.editsThen = this.editedAt === progress.time ? this.editsThen + 1 : 0;
    this.editedAt = progress.time;
    const rattles = progress.disturbed.some((slot) => balls.body(slot).rattles > EDITS_PER_MOMENT);
    if (rattles || this.editsThen > EDITS_PER_MOMENT + 2 * directory.ball.count) {
      const suspects = [
        ...progress.disturbed,
        queue.firstBall,
        ...directory.ball.slots.slice(0, 1),
      ];
      progress.jammed = suspects.find((slot) => (balls.bodies[slot] ?? NOBODY) !== NOBODY) ?? -1;
      this.editsThen = 0;
    }
    return EVENTS_PER_EDIT * edits;
  }

  private takeBlows(firstImpacts: Impact[] | null): void {
    const { state, impacts } = this.engine;
    const blows = impacts.outcome.blows.splice(0);
    if (blows.length > 1) {
      const impactOf = new Map(blows.map((blow) => [blow, describeBlow(state, blow)]));
      blows.sort((a, b) => byParties(impactOf.get(a) as Impact, impactOf.get(b) as Impact));
    }
    for (const blow of blows) {
      firstImpacts?.push(describeBlow(state, blow));
      if (this.reports.listeners.onImpact) this.reports.add(blow);
    }
  }

  /** A pocket takes its ball before the listener hears of it, so that the ball's id is free again. */
  private takePassages(): void {
    const { state, passages, reader } = this.engine;
    for (const passage of passages.sensed.splice(0)) {
      const { ball, wall, phase } = passage;
      if (state.balls.body(ball) === NOBODY) continue;
      if (phase === 'leave' || state.walls.at(wall).given.sensor !== 'absorb') {
        this.reports.add(passage);
        continue;
      }
      const absorbed = describeBall(reader.show(ball, state.now, new Leg()));
      this.reports.forget(false, ball);
      this.reports.add({ ...passage, absorbed, index: state.directory.ball.indexOf(ball) });
      this.editor.removeBall(ball);
    }
  }
}

function byParties(a: Impact, b: Impact): number {
  return a.ball - b.ball || a.other.index - b.other.index;
}
