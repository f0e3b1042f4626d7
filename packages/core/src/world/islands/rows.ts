import type { Constraint, Island, Member } from './island.ts';

// An island's equations, in flat arrays because the solver goes over them many times. The unknowns
// are impulses: for each contact one along the normal, one along the tangent and one against rolling.

/** A ball: its change of velocity and rim speed, and what one unit of impulse does to those. */
export const BALL = 6;
export const DVX = 0;
export const DVY = 1;
export const RIM = 2;
export const INVERSE_MASS = 3;
export const INVERSE_INERTIA = 4;
export const INVERSE_RADIUS = 5;

/** An equation: the change of speed it wants, the mass it moves, its impulse, and how that has changed. */
export const EQUATION = 5;
export const WANTED = 0;
export const MASS = 1;
export const IMPULSE = 2;
export const STEP = 3;
export const MOMENTUM = 4;

/** A contact: its normal, the limits of its frictions as shares of its push, and its three equations. */
export const NX = 0;
export const NY = 1;
export const FRICTION = 2;
export const ROLLING_LIMIT = 3;
export const NORMAL = 4;
export const TANGENT = 9;
export const ROLLING = 14;
export const CONTACT = 19;

export class Rows {
  balls: Float64Array = new Float64Array(0);
  contacts: Float64Array = new Float64Array(0);
  /** For each contact, where its two balls begin. A wall is a last ball that nothing moves. */
  ends: Int32Array = new Int32Array(0);
  ballCount = 0;
  contactCount = 0;
  resistsRolling = false;

  /** Starts from the last tick's impulses, which have not been given to the balls yet. */
  load({ members, constraints }: Island, step: number): void {
    this.ballCount = members.length;
    this.resistsRolling = false;
    this.contactCount = constraints.length;
    if (this.balls.length <= BALL * members.length)
      this.balls = new Float64Array(2 * BALL * (members.length + 1));
    if (this.ends.length < 2 * constraints.length) {
      this.contacts = new Float64Array(2 * CONTACT * constraints.length);
      this.ends = new Int32Array(4 * constraints.length);
    }
    const { balls } = this;
    balls.fill(0, 0, BALL * (members.length + 1));
    for (let i = 0; i < members.length; i++) {
      const { body, radius } = members[i] as Member;
      balls[BALL * i + INVERSE_MASS] = body.material.inverseMass;
      balls[BALL * i + INVERSE_INERTIA] = body.material.inverseMass * body.material.inverseInertia;
      balls[BALL * i + INVERSE_RADIUS] = 1 / radius;
    }
    for (let i = 0; i < constraints.length; i++)
      this.loadContact(i, constraints[i] as Constraint, step);
  }

  private loadContact(index: number, constraint: Constraint, step: number): void {
    const { contacts, balls } = this;
    const { first, second, contact, friction, rollingFriction } = constraint;
    const { nx, ny } = contact;
    const row = CONTACT * index;
    const a = (this.ends[2 * index] = BALL * first.index);
    const b = (this.ends[2 * index + 1] = BALL * (second ? second.index : this.ballCount));
    const vx = first.vx - (second ? second.vx : 0);
    const vy = first.vy - (second ? second.vy : 0);
    const inverseMass = (balls[a + INVERSE_MASS] as number) + (balls[b + INVERSE_MASS] as number);
    contacts[row + NX] = nx;
    contacts[row + NY] = ny;
    contacts[row + FRICTION] = friction;
    contacts[row + ROLLING_LIMIT] = 0;
    this.loadEquation(
      row + NORMAL,
      constraint.target - (vx * nx + vy * ny),
      inverseMass,
      contact.force * step,
    );
    if (friction === 0) return;

    const turnsA = balls[a + INVERSE_INERTIA] as number;
    const turnsB = balls[b + INVERSE_INERTIA] as number;
    const slip =
      vy * nx - vx * ny - first.spin * first.radius - (second ? second.spin * second.radius : 0);
    const tangent = contact.tangentForce * step;
    this.loadEquation(
      row + TANGENT,
      constraint.surfaceSpeed - slip,
      inverseMass + turnsA + turnsB,
      tangent,
    );
    if (rollingFriction === 0) return;

    this.resistsRolling = true;
    // A torque of μ(1 + k)rN slows a rolling ball by μN.
    contacts[row + ROLLING_LIMIT] =
      rollingFriction * (1 + 1 / first.body.material.inverseInertia) * constraint.radius;
    const turns = turnsA / first.radius ** 2 + (second ? turnsB / second.radius ** 2 : 0);
    const wanted = (second ? second.spin : constraint.wallSpin) - first.spin;
    this.loadEquation(row + ROLLING, wanted, turns, contact.torque * step);
  }

  private loadEquation(at: number, wanted: number, inverseMass: number, impulse: number): void {
    const { contacts } = this;
    contacts[at + WANTED] = wanted;
    contacts[at + MASS] = 1 / inverseMass;
    contacts[at + IMPULSE] = impulse;
    contacts[at + STEP] = contacts[at + MOMENTUM] = 0;
  }

  /** Gives the balls their new velocities, and the contacts their impulses to remember. */
  store({ members, constraints }: Island, step: number): void {
    const { balls, contacts } = this;
    for (let i = 0; i < members.length; i++) {
      const member = members[i] as Member;
      member.vx += balls[BALL * i + DVX] as number;
      member.vy += balls[BALL * i + DVY] as number;
      member.spin += (balls[BALL * i + RIM] as number) / member.radius;
    }
    for (let i = 0; i < constraints.length; i++) {
      const { contact, friction, rollingFriction } = constraints[i] as Constraint;
      const at = CONTACT * i + IMPULSE;
      contact.force = (contacts[at + NORMAL] as number) / step;
      contact.tangentForce = friction > 0 ? (contacts[at + TANGENT] as number) / step : 0;
      contact.torque = rollingFriction > 0 ? (contacts[at + ROLLING] as number) / step : 0;
    }
  }
}
