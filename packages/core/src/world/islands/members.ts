import { owedAt } from '../motion/energy.ts';
import type { Leg } from '../state/leg.ts';
import type { Material } from '../state/material.ts';
import type { WorldState } from '../state/state.ts';
import { growColumns } from './columns.ts';

/** In radii: how much further than at its old speed a ball may go in a tick and need no forecast. */
const SPARE_RANGE = 1 / 32;

/** The balls of the islands during one tick, by slot. */
export class Members {
  /** One more entry, which nothing moves, stands for every wall. */
  wall = -1;

  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  vx: Float64Array = new Float64Array(0);
  vy: Float64Array = new Float64Array(0);
  angle: Float64Array = new Float64Array(0);
  spin: Float64Array = new Float64Array(0);
  rollX: Float64Array = new Float64Array(0);
  rollY: Float64Array = new Float64Array(0);
  radius: Float64Array = new Float64Array(0);
  owed: Float64Array = new Float64Array(0);
  readonly materials: Material[] = [];
  /** What one unit of impulse does to its velocity, and to the speed of its rim. */
  inverseMass: Float64Array = new Float64Array(0);
  inverseInertia: Float64Array = new Float64Array(0);

  /** The seconds of gravity that the tick gives it, and its velocity before that. */
  pulledFor: Float64Array = new Float64Array(0);
  oldVx: Float64Array = new Float64Array(0);
  oldVy: Float64Array = new Float64Array(0);

  /** Another ball bears on it. */
  isHeld: Uint8Array = new Uint8Array(0);
  /** Friction ties its spin to something. */
  isGripped: Uint8Array = new Uint8Array(0);
  /** It overlaps something by more than balls at rest do. */
  isSunk: Uint8Array = new Uint8Array(0);
  /** It may strike a ball, or a wall, before the next tick. */
  mayMeetBall: Uint8Array = new Uint8Array(0);
  mayMeetWall: Uint8Array = new Uint8Array(0);
  /** How far it can go before it may reach a ball, or a wall, that is not among its contacts. */
  ballRange: Float64Array = new Float64Array(0);
  wallRange: Float64Array = new Float64Array(0);

  reserve(slots: number): void {
    if (slots <= this.wall) return;
    growColumns(this, slots + 1);
    this.wall = slots;
    this.radius[slots] = 1;
  }

  /** Takes in a ball as it is now. Its velocity is to hold gravity up to the middle of the coming leg. */
  load(state: WorldState, leg: Leg): void {
    const { slot, body } = leg;
    const { material } = body;
    this.x[slot] = leg.x;
    this.y[slot] = leg.y;
    this.vx[slot] = leg.vx;
    this.vy[slot] = leg.vy;
    this.angle[slot] = leg.angle;
    this.spin[slot] = leg.spin;
    this.rollX[slot] = leg.rollX;
    this.rollY[slot] = leg.rollY;
    this.radius[slot] = leg.radius;
    this.owed[slot] = owedAt(state, slot, state.now);
    while (this.materials.length < slot) this.materials.push(material);
    this.materials[slot] = material;
    this.inverseMass[slot] = material.inverseMass;
    this.inverseInertia[slot] = material.inverseMass * material.inverseInertia;
    const membership = state.balls.membership(slot);
    // A ball that joined since the last tick gets less.
    const seconds = Math.max(state.now + state.ticker.step / 2 - membership.pulledUntil, 0);
    this.pulledFor[slot] = seconds;
    membership.pulledUntil += seconds;
    const travel = (Math.abs(leg.vx) + Math.abs(leg.vy)) * state.ticker.step;
    this.ballRange[slot] = SPARE_RANGE * leg.radius + travel;
    this.isHeld[slot] = this.isGripped[slot] = this.isSunk[slot] = 0;
    this.mayMeetBall[slot] = this.mayMeetWall[slot] = 0;
  }

  /** A ball as the tick has it so far, on a straight leg. */
  read({ balls }: WorldState, slot: number, into: Leg): Leg {
    into.slot = slot;
    into.body = balls.body(slot);
    into.x = this.x[slot] as number;
    into.y = this.y[slot] as number;
    into.vx = this.vx[slot] as number;
    into.vy = this.vy[slot] as number;
    into.angle = this.angle[slot] as number;
    into.spin = this.spin[slot] as number;
    into.rollX = this.rollX[slot] as number;
    into.rollY = this.rollY[slot] as number;
    into.radius = this.radius[slot] as number;
    into.coast();
    return into;
  }

  kineticEnergy(slot: number): number {
    const speed2 = (this.vx[slot] as number) ** 2 + (this.vy[slot] as number) ** 2;
    return speed2 / (2 * (this.inverseMass[slot] as number));
  }
}
