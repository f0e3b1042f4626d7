import { Survey } from './contacts/survey.ts';
import { drifts, isPiled } from './grid/layout.ts';
import { Impacts } from './impacts/impacts.ts';
import { expectsContact } from './impacts/moment.ts';
import { noteImpact } from './islands/approach.ts';
import { isCrushed } from './islands/crush.ts';
import { Tick } from './islands/tick.ts';
import { Passages } from './motion/passages.ts';
import { Reader } from './motion/reader.ts';
import { Transitions } from './motion/transitions.ts';
import { Predictor } from './prediction/predictor.ts';
import { NOBODY } from './state/body.ts';
import {
  CROSSING,
  ENTERS,
  LEG_ENDS,
  MAY_LEAVE,
  MEETS_BALL,
  NEARS_CONTACT,
} from './state/forecast.ts';
import { Leg } from './state/leg.ts';
import { isJoined } from './state/modes.ts';
import type { WorldState } from './state/state.ts';

/** The grid is reviewed after this much work a ball, so that fitting it again costs a few percent. */
const REVIEW_AFTER = 500;
/** A forecast costs about as much as looking at this many neighbours. */
const FORECAST_WORK = 10;
/** Cells are crowded when a search finds this many balls. Those of a pile are the finest, and hold about one. */
const MOST_NEIGHBOURS = 25;
const PILE_NEIGHBOURS = 10;

/**
 * Takes a world from one event to the next. Each ball is on a leg, and has a forecast of what ends
 * it (`prediction`). The earliest comes due: an impact (`impacts`), or a change of its state of
 * motion (`motion`). The balls concerned get new legs, and new forecasts. Balls in lasting contact
 * with each other get theirs all at once, at ticks (`islands`).
 */
export class Engine {
  readonly state: WorldState;
  readonly survey: Survey;
  readonly reader: Reader;
  readonly impacts: Impacts;
  readonly passages: Passages;
  private readonly transitions: Transitions;
  private readonly predictor: Predictor;
  private readonly tick: Tick;
  private readonly leg = new Leg();

  constructor(state: WorldState) {
    this.state = state;
    const survey = (this.survey = new Survey(state));
    const reader = (this.reader = new Reader(state));
    const transitions = (this.transitions = new Transitions(state, survey));
    const impacts = (this.impacts = new Impacts(state, survey, reader, transitions));
    this.passages = new Passages(state, survey);
    const predictor = (this.predictor = new Predictor(state, survey));
    this.tick = new Tick(state, { survey, reader, transitions, predictor, impacts });
  }

  get nextTime(): number {
    return Math.min(this.state.queue.firstTime, this.state.ticker.next);
  }

  /** Handles the next event, and returns how many events that amounted to. */
  step(): number {
    const { state } = this;
    const { queue, ticker } = state;
    let events = 1;
    if (ticker.next < queue.firstTime) {
      state.now = ticker.next;
      events = this.tick.run();
    } else {
      const slot = queue.firstBall;
      state.now = queue.firstTime;
      if (expectsContact(state, slot)) events = this.resolve(slot);
      else this.goOn(slot);
    }
    this.reviewGrid();
    this.reviewRest();
    return events;
  }

  private resolve(slot: number): number {
    const events = this.impacts.resolve(slot);
    const { state, impacts } = this;
    if (isJoined(state.balls.mode(slot))) {
      noteImpact(state.ticker);
      if (isCrushed(state, slot, impacts)) state.progress.jammed = slot;
    }
    const { changed } = impacts.outcome;
    while (changed.length > 0) this.predictor.predict(changed.pop() as number);
    return events;
  }

  /** Any event but a contact. */
  private goOn(slot: number): void {
    const { state, reader, transitions, passages, leg } = this;
    const { kind, other, detail, flight } = state.balls.body(slot);
    if (kind === CROSSING) {
      state.grid.cross(slot, detail);
      state.progress.crossings++;
    } else if (kind === LEG_ENDS || kind === ENTERS || kind === MAY_LEAVE) {
      reader.readAfter(slot, flight, leg);
      if (kind === ENTERS) passages.enter(leg, other);
      if (kind === MAY_LEAVE) passages.leaveIfClear(leg, other);
      transitions.resume(leg);
    } else if (kind === NEARS_CONTACT && state.balls.leg(other) === detail) {
      transitions.resume(
        other === slot ? reader.readAfter(slot, flight, leg) : reader.read(other, state.now, leg),
      );
      if (other !== slot) this.predictor.predict(other);
    }
    this.predictor.predict(slot);
  }

  /** Catches up with the edits, at the caller's time. Only the balls that they touched cost anything. */
  takeEdits(): void {
    const { state, leg } = this;
    const { balls, progress, grid } = state;
    state.now = progress.time;
    if (state.walls.refile()) for (const level of grid.levels) level.forgetWalls();
    if (progress.needsNewGrid) grid.fit(state);
    const disturbed = progress.disturbed.filter((slot) => {
      const body = balls.body(slot);
      const isDue = body !== NOBODY && body.isDisturbed;
      if (isDue) body.isDisturbed = false;
      return isDue;
    });
    for (const slot of disturbed) {
      this.passages.review(this.reader.read(slot, state.now, leg));
      if (!isJoined(balls.mode(slot))) this.transitions.resume(leg);
    }
    for (const slot of progress.needsNewGrid ? state.directory.ball.slots : disturbed)
      this.predictor.predict(slot);
    progress.disturbed = [];
    progress.edits = 0;
    progress.needsNewGrid = false;
    this.reviewRest();
  }

  private refit(): void {
    const { state } = this;
    state.grid.fit(state);
    for (const slot of state.directory.ball.slots) this.predictor.predict(slot);
  }

  /** Balls gather, spread and drift, until the cells are too crowded or crossed too often. */
  private reviewGrid(): void {
    const { progress, directory, grid } = this.state;
    const { forecasts, neighbours, crossings } = progress;
    if (FORECAST_WORK * forecasts + neighbours < REVIEW_AFTER * (directory.ball.count + 20)) return;
    const hasPile = isPiled(this.state);
    const isCoarse = hasPile && grid.layout.cell > grid.layout.finest;
    const isCrowded = neighbours > (hasPile ? PILE_NEIGHBOURS : MOST_NEIGHBOURS) * forecasts;
    if (isCoarse || isCrowded || crossings > 0.8 * forecasts) this.refit();
    progress.forecasts = progress.neighbours = progress.crossings = 0;
  }

  /** Once every ball is still, only a moving wall can have anything in store. */
  private reviewRest(): void {
    const { balls, ticker, queue, grid, progress } = this.state;
    progress.isAtRest = balls.moving === 0 && ticker.members.length === 0;
    if (!progress.isAtRest) return;
    if (drifts(grid.layout)) this.refit();
    while (queue.firstTime < Infinity) {
      const { kind } = balls.body(queue.firstBall);
      if (kind !== MEETS_BALL && kind !== NEARS_CONTACT) break;
      this.predictor.predict(queue.firstBall);
    }
    progress.isAtRest = queue.firstTime === Infinity || this.state.walls.onlySensorsMove;
  }
}
