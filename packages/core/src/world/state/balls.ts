import type { Surface } from '../../scene/types.ts';
import { passThrough } from '../contacts/groups.ts';
import { NOBODY, type Body } from './body.ts';
import type { Leg, Mover } from './leg.ts';
import { Material } from './material.ts';
import type { Membership } from './membership.ts';
import type { Mode } from './modes.ts';

/** A row of `paths`: x, y, vx, vy, ax, ay, the time at which those held, and the radius. */
export const ROW: number = 8;

/**
 * The balls, each in a slot that it keeps for life. A ball's leg changes only at its own events, and
 * reading it at another time changes nothing, which is why the frames of the caller leave no trace.
 * The legs share arrays because a forecast reads those of many neighbours.
 */
export class Balls {
  paths: Float64Array = new Float64Array(0);
  /** Rows as long, of angle, spin and its rate, roll and its rate, and the leg's duration. */
  turns: Float64Array = new Float64Array(ROW);
  /** Until a ball turns or a leg ends, all those rows are alike, and there is only the first. */
  turnsDiffer = false;
  modes: Uint8Array = new Uint8Array(0);
  /** The number of each ball's leg. A forecast made during another is stale. */
  legs: Int32Array = new Int32Array(0);
  bodies: Body[] = [];
  freeSlots: number[] = [];
  /** How many are not still. */
  moving = 0;
  /** Legs are numbered as they begin. */
  lastLeg = 0;
  /** Whether any has ever ignored a group. */
  hasGroups = false;
  private lastMaterial = NOBODY.material;

  body(slot: number): Body {
    return this.bodies[slot] as Body;
  }

  /** Of a ball in an island. */
  membership(slot: number): Membership {
    return this.body(slot).membership as Membership;
  }

  mode(slot: number): Mode {
    return this.modes[slot] as Mode;
  }

  leg(slot: number): number {
    return this.legs[slot] as number;
  }

  passThrough(a: number, b: number): boolean {
    return this.hasGroups && passThrough(this.body(a).given, this.body(b).given);
  }

  /** Works out what follows from how a ball was given. */
  derive(body: Body, scene: Surface): void {
    const material = new Material(body.given, scene);
    if (!material.equals(this.lastMaterial)) this.lastMaterial = material;
    body.material = this.lastMaterial;
    this.hasGroups ||= body.given.ignores !== undefined;
  }

  radius(slot: number): number {
    return this.paths[slot * ROW + 7] as number;
  }

  legStart(slot: number): number {
    return this.paths[slot * ROW + 6] as number;
  }

  duration(slot: number): number {
    return this.turns[this.turnsRow(slot) + 7] as number;
  }

  private turnsRow(slot: number): number {
    return this.turnsDiffer ? slot * ROW : 0;
  }

  /** Fills in the ball on its parabola, this many seconds into its leg. */
  readPath(slot: number, seconds: number, into: Mover): void {
    const { paths } = this;
    const row = slot * ROW;
    const vx = paths[row + 2] as number;
    const vy = paths[row + 3] as number;
    const ax = (into.ax = paths[row + 4] as number);
    const ay = (into.ay = paths[row + 5] as number);
    into.x = (paths[row] as number) + (vx + 0.5 * ax * seconds) * seconds;
    into.y = (paths[row + 1] as number) + (vy + 0.5 * ay * seconds) * seconds;
    into.vx = vx + ax * seconds;
    into.vy = vy + ay * seconds;
    into.radius = paths[row + 7] as number;
  }

  readPathAt(slot: number, time: number, into: Mover): void {
    this.readPath(slot, time - this.legStart(slot), into);
  }

  /** Likewise with its spin and its roll. */
  read(slot: number, seconds: number, into: Leg): void {
    this.readPath(slot, seconds, into);
    const { turns } = this;
    const row = this.turnsRow(slot);
    const spin = turns[row + 1] as number;
    const spinRate = (into.spinRate = turns[row + 2] as number);
    const rollAx = (into.rollAx = turns[row + 5] as number);
    const rollAy = (into.rollAy = turns[row + 6] as number);
    into.slot = slot;
    into.body = this.body(slot);
    into.angle = (turns[row] as number) + (spin + 0.5 * spinRate * seconds) * seconds;
    into.spin = spin + spinRate * seconds;
    into.rollX = (turns[row + 3] as number) + rollAx * seconds;
    into.rollY = (turns[row + 4] as number) + rollAy * seconds;
    into.duration = (turns[row + 7] as number) - seconds;
  }

  /** Starts a ball on a new leg at this time, which makes every forecast about it stale. */
  write(leg: Leg, time: number): void {
    const { paths } = this;
    const { body, vx, vy, ax, ay, spin, duration } = leg;
    const row = leg.slot * ROW;
    paths[row] = leg.x;
    paths[row + 1] = leg.y;
    paths[row + 2] = vx;
    paths[row + 3] = vy;
    paths[row + 4] = ax;
    paths[row + 5] = ay;
    paths[row + 6] = time;
    paths[row + 7] = leg.radius;
    this.writeTurns(leg);
    this.legs[leg.slot] = this.lastLeg = (this.lastLeg % 0x3fffffff) + 1;
    const isStill =
      vx === 0 && vy === 0 && ax === 0 && ay === 0 && spin === 0 && duration === Infinity;
    this.moving += +body.isStill - +isStill;
    body.isStill = isStill;
  }

  private writeTurns(leg: Leg): void {
    const { spin, duration } = leg;
    const changes =
      spin !== 0 ||
      leg.spinRate !== 0 ||
      leg.rollAx !== 0 ||
      leg.rollAy !== 0 ||
      duration < Infinity;
    if (!this.turnsDiffer && (changes || leg.angle !== 0 || leg.rollX !== 0 || leg.rollY !== 0)) {
      this.turnsDiffer = true;
      this.turns = this.paths.map((_, at) => (at % ROW === 7 ? Infinity : 0));
    }
    const { turns } = this;
    const row = this.turnsRow(leg.slot);
    turns[row] = leg.angle;
    turns[row + 1] = spin;
    turns[row + 2] = leg.spinRate;
    turns[row + 3] = leg.rollX;
    turns[row + 4] = leg.rollY;
    turns[row + 5] = leg.rollAx;
    turns[row + 6] = leg.rollAy;
    turns[row + 7] = duration;
  }

  /** Gives a body a slot. Its first leg is still to be written. */
  add(body: Body): number {
    const slot = this.freeSlots.pop() ?? this.bodies.length;
    if (slot === this.modes.length) this.reserve(2 * slot + 1);
    this.bodies[slot] = body;
    return slot;
  }

  remove(slot: number): void {
    this.moving -= +!this.body(slot).isStill;
    this.bodies[slot] = NOBODY;
    this.legs[slot] = 0;
    this.freeSlots.push(slot);
  }

  reserve(slots: number): void {
    const { paths, turns, modes, legs } = this;
    (this.paths = new Float64Array(slots * ROW)).set(paths);
    if (this.turnsDiffer) (this.turns = new Float64Array(slots * ROW)).set(turns);
    (this.modes = new Uint8Array(slots)).set(modes);
    (this.legs = new Int32Array(slots)).set(legs);
  }
}
