import { BoxTree } from '../spatial/box-tree.ts';
import { Predictor } from './predict/predictor.ts';
import { EventQueue } from './queue.ts';
import type { Cluster } from './resolve/clusters.ts';
import { clustersAt, expectsContact } from './resolve/moment.ts';
import { resolveCluster } from './resolve/resolve.ts';
import { isSunk } from './resolve/rest.ts';
import { CROSSING } from './state/forecast.ts';
import type { Stage } from './state/stage.ts';
import type { Touch } from './touch.ts';

/** The grid is reviewed after this much work a ball, so that fitting it again costs a few percent. */
const REVIEW_AFTER = 500;
/** A forecast costs about as much as looking at this many neighbours. */
const FORECAST_WORK = 10;

/** The work since the grid was last reviewed. */
interface Tally {
  forecasts: number;
  neighbours: number;
  crossings: number;
}

/** Takes a stage from one event to the next. */
export class Engine {
  readonly stage: Stage;
  /** A ball that has no valid motion, or −1. */
  jammed = -1;
  /** The impacts of the events so far that the caller has not taken yet. */
  readonly impacts: Touch[] = [];
  private readonly predictor: Predictor;
  private tally: Tally = { forecasts: 0, neighbours: 0, crossings: 0 };

  constructor(stage: Stage) {
    this.stage = stage;
    this.predictor = new Predictor(stage);
  }

  /** Forgets every forecast, after an edit at this time. */
  restart(time: number, haveWallsChanged: boolean): void {
    const { stage } = this;
    stage.now = time;
    if (haveWallsChanged) stage.tree = new BoxTree(stage.walls.map((wall) => wall.bounds));
    for (let index = 0; index < stage.balls.count; index++) {
      const body = stage.balls.body(index);
      body.rounds = body.rattles = 0;
      body.isResting ||= stage.resting.gravity > 0 && isSunk(stage, index);
    }
    this.jammed = -1;
    this.refit();
  }

  private refit(): void {
    const { stage } = this;
    stage.grid.fit(stage.balls, stage.now);
    stage.queue = new EventQueue(stage.balls.count);
    for (let index = 0; index < stage.balls.count; index++) this.predictor.predict(index);
  }

  private predict(index: number): void {
    this.tally.forecasts++;
    this.tally.neighbours += this.predictor.predict(index);
  }

  /** Balls gather, spread and drift, until the cells are too crowded or crossed too often. */
  private reviewGrid(): void {
    const { forecasts, neighbours, crossings } = this.tally;
    if (FORECAST_WORK * forecasts + neighbours < REVIEW_AFTER * (this.stage.balls.count + 20))
      return;
    this.tally = { forecasts: 0, neighbours: 0, crossings: 0 };
    if (neighbours > 25 * forecasts || crossings > 0.8 * forecasts) this.refit();
  }

  /** Handles the first event of the queue, and returns how many events that amounted to. */
  step(): number {
    const { stage } = this;
    const index = stage.queue.firstBall;
    stage.now = stage.queue.firstTime;
    let events = 1;
    if (expectsContact(stage, index)) {
      events = this.resolve(clustersAt(stage, index));
    } else {
      const body = stage.balls.body(index);
      if (body.kind === CROSSING) {
        stage.grid.cross(index, body.detail);
        this.tally.crossings++;
      }
      this.predict(index);
    }
    this.reviewGrid();
    return events;
  }

  /** Returns the cluster as it was resolved, which may have grown. */
  private resolveOne(closing: Cluster): Cluster {
    const cluster = resolveCluster(this.stage, closing);
    if (!cluster) {
      this.jammed = closing.balls[0] as number;
      return closing;
    }
    for (const touch of cluster.touches) {
      if (touch.isFast && touch.impulse > 0) this.impacts.push(touch);
    }
    return cluster;
  }

  private resolve(clusters: readonly Cluster[]): number {
    if (clusters.length === 1) {
      const { balls, touches } = this.resolveOne(clusters[0] as Cluster);
      for (const index of balls) this.predict(index);
      return touches.length;
    }
    let contacts = 0;
    const resolved = new Set<number>();
    for (const closing of clusters) {
      // A cluster that was resolved as a whole may have taken this one in.
      if (closing.balls.some((index) => resolved.has(index))) continue;
      const { balls, touches } = this.resolveOne(closing);
      for (const index of balls) resolved.add(index);
      contacts += touches.length;
    }
    for (const { balls } of clusters) for (const index of balls) resolved.add(index);
    for (const index of resolved) this.predict(index);
    return contacts;
  }

  clone(): Engine {
    const copy = new Engine(this.stage.clone());
    copy.jammed = this.jammed;
    copy.tally = { ...this.tally };
    return copy;
  }
}
