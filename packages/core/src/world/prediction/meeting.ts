import type { Visitor } from '../../spatial/box-tree.ts';
import { Corridor } from '../../spatial/corridor.ts';
import { OVERSHOOT } from '../scales.ts';
import {
  ENTERS,
  LEG_ENDS,
  MAY_LEAVE,
  MEETS_WALL,
  NOTHING,
  type EventKind,
} from '../state/forecast.ts';
import type { Mover } from '../state/leg.ts';
import { featureNumber } from '../walls/pieces.ts';
import type { Wall } from '../walls/wall.ts';
import { Flight } from './flight.ts';

export function follow(corridor: Corridor, ball: Mover, until: number): void {
  corridor.x = ball.x;
  corridor.y = ball.y;
  corridor.vx = ball.vx;
  corridor.vy = ball.vy;
  corridor.gx = ball.ax;
  corridor.gy = ball.ay;
  corridor.radius = ball.radius;
  corridor.until = until;
}

/** The first event between one wall and a flight that has begun in its frame. */
export class Meeting implements Visitor {
  readonly flight: Flight = new Flight();
  /** The piece that the ball rides, or −1. Nothing of it can be met before the ride is over. */
  ridden = -1;
  /** The ball rides round a corner, from which it passes to the next face without sinking. */
  roundsCorner = false;
  /** Events so many seconds apart belong to one moment. */
  moment = 0;

  kind: EventKind = NOTHING;
  after = Infinity;
  feature = 0;
  isGraze = false;
  /** When it meets a second piece. */
  runnerUp = Infinity;

  private readonly corridor = new Corridor();
  private wall: Wall | null = null;
  private isPassing = false;
  private padding = 0;

  /** With padding, it finds only when a ball that much larger would reach the wall. */
  find(wall: Wall, until: number, isPassing: boolean, padding: number): void {
    const { corridor, flight } = this;
    this.wall = wall;
    this.isPassing = isPassing;
    this.padding = padding;
    this.kind = NOTHING;
    this.after = this.runnerUp = Infinity;
    follow(corridor, flight.start, until);
    corridor.radius += padding;
    wall.pieces.search(corridor, this);
  }

  visit(piece: number): void {
    const { flight, wall } = this;
    if (!wall || piece === this.ridden) return;
    const collider = wall.pieces.collider(piece);
    const { path, start } = flight;
    flight.limit(this.corridor.until);
    flight.isGraze = false;
    if (this.padding > 0 || this.isPassing || wall.isSensor) {
      if (!flight.reaches(collider, start.radius + this.padding)) return;
      this.take(this.isPassing ? MAY_LEAVE : ENTERS, flight.after, piece);
      return;
    }
    if (flight.meets(collider)) {
      this.take(wall.blocks(path.nx, path.ny) ? MEETS_WALL : ENTERS, flight.after, piece);
    }
    // The neighbour's end is the same corner, but for rounding, and is touched all the way round.
    if (this.roundsCorner && flight.isGraze && flight.touches > 0 && !flight.touchesEnd) {
      const speed = Math.abs(start.vx) + Math.abs(start.vy);
      this.take(LEG_ENDS, flight.touches + (OVERSHOOT * start.radius) / speed, piece);
    }
  }

  private take(kind: EventKind, after: number, piece: number): void {
    const { corridor, flight } = this;
    if (!(after <= corridor.until) || after === Infinity) return;
    this.runnerUp = Math.min(this.runnerUp, Math.max(after, this.after));
    if (after >= this.after) return;
    this.kind = kind;
    this.after = after;
    this.feature = featureNumber(piece, flight.feature);
    this.isGraze = flight.isGraze;
    corridor.until = Math.min(corridor.until, after + this.moment);
  }
}
