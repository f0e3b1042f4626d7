import { ELASTIC_SLOP, NOISE, SLOP } from '../scales.ts';
import type { Leg } from '../state/leg.ts';

/**
 * A ball against another ball or a wall, at one moment. Its speeds are read from the legs, so they
 * follow the impulses given to those. The tangent is the normal turned towards a growing angle:
 * (−ny, nx). A ball that rolls along it has a positive spin.
 */
export class Touch {
  first: Leg;
  /** Null at a wall. */
  second: Leg | null = null;
  /** The wall's slot, and the number of its feature. */
  wall = 0;
  feature = 0;
  isEnd = false;

  /** The unit normal towards the first ball, and the point on the other. */
  nx = 0;
  ny = 0;
  px = 0;
  py = 0;
  gap = 0;
  /** Lengths this small are rounding. */
  tolerance = 0;
  /** The smaller ball's. */
  radius = 0;

  /** The velocity of the wall's surface there, and its spin. */
  wallVx = 0;
  wallVy = 0;
  wallSpin = 0;
  /** The wall moves in a way that the ball can feel. */
  isDriven = false;
  /** What presses the ball on because the wall curves or turns, as an acceleration. */
  bend = 0;

  restitution = 1;
  friction = 0;
  rollingFriction = 0;
  kick = 0;

  /** In an impact: it is reported; it goes on as a lasting contact; it puts its balls in an island. */
  isBlow = false;
  isLasting = false;
  joins = false;
  /** The seconds that the hops which it is spared would take. */
  hopsFor = 0;
  /** The impulses along the normal and the tangent. */
  impulse = 0;
  tangentImpulse = 0;

  constructor(first: Leg) {
    this.first = first;
  }

  /** How fast the gap shrinks. */
  get closing(): number {
    const { first, second } = this;
    const vx = (second ? second.vx : this.wallVx) - first.vx;
    const vy = (second ? second.vy : this.wallVy) - first.vy;
    return vx * this.nx + vy * this.ny;
  }

  /** How fast the first ball's surface slides over the other, along the tangent. */
  get slip(): number {
    const { first, second } = this;
    const vx = first.vx - (second ? second.vx : this.wallVx);
    const vy = first.vy - (second ? second.vy : this.wallVy);
    const rims = first.spin * first.radius + (second ? second.spin * second.radius : 0);
    return vy * this.nx - vx * this.ny - rims;
  }

  /** The size of the velocities that give those. */
  get speeds(): number {
    const { first, second } = this;
    const others = second
      ? Math.abs(second.vx) + Math.abs(second.vy)
      : Math.abs(this.wallVx) + Math.abs(this.wallVy);
    return Math.abs(first.vx) + Math.abs(first.vy) + others;
  }

  /** N: how fast `closing` would grow if the contact gave way. */
  get pressing(): number {
    const { first, second, nx, ny } = this;
    if (!second) return this.bend - (first.ax * nx + first.ay * ny);
    const across = (first.vy - second.vy) * nx - (first.vx - second.vx) * ny;
    const pressing = (second.ax - first.ax) * nx + (second.ay - first.ay) * ny;
    return pressing - (across * across) / (first.radius + second.radius);
  }

  get inverseMass(): number {
    return (
      this.first.body.material.inverseMass +
      (this.second ? this.second.body.material.inverseMass : 0)
    );
  }

  /** δ, as a length. */
  get slop(): number {
    return this.radius * (this.restitution === 1 ? ELASTIC_SLOP : SLOP);
  }

  /** Is it pressed, and so slow that its hop, of v² / 2N, would stay under δ? `pull` is the world's. */
  lasts(pull: number): boolean {
    const { pressing, closing } = this;
    // In a curved lane, the far wall's bend and the ball's own acceleration cancel, but for rounding.
    const isPressed = pressing > NOISE * (pull + Math.abs(this.bend));
    return this.kick === 0 && isPressed && closing * closing <= 2 * this.slop * pressing;
  }

  /** Gives the first ball these impulses, and the second their opposites. */
  push(normal: number, tangent: number): void {
    const { first, second, nx, ny } = this;
    const x = normal * nx - tangent * ny;
    const y = normal * ny + tangent * nx;
    first.vx += x * first.body.material.inverseMass;
    first.vy += y * first.body.material.inverseMass;
    if (tangent !== 0) twist(first, tangent);
    if (!second) return;
    second.vx -= x * second.body.material.inverseMass;
    second.vy -= y * second.body.material.inverseMass;
    if (tangent !== 0) twist(second, tangent);
  }
}

/** Opposite impulses on opposite sides turn two balls the same way. */
function twist(leg: Leg, tangent: number): void {
  leg.spin -=
    (tangent * leg.body.material.inverseMass * leg.body.material.inverseInertia) / leg.radius;
}
