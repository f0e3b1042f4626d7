import { NOBODY, type Body } from './body.ts';

/** A ball on a parabola, at one moment. Refilled, not reallocated. */
export class Mover {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  ax = 0;
  ay = 0;
  radius = 0;

  /** Becomes the other as it will be after so many seconds. The other may be itself. */
  follow(from: Mover, seconds: number): void {
    const { vx, vy, ax, ay } = from;
    this.x = from.x + (vx + 0.5 * ax * seconds) * seconds;
    this.y = from.y + (vy + 0.5 * ay * seconds) * seconds;
    this.vx = vx + ax * seconds;
    this.vy = vy + ay * seconds;
    this.ax = ax;
    this.ay = ay;
    this.radius = from.radius;
  }
}

/** All of a ball's motion at one moment, and how it goes on: every rate is steady for `duration`. */
export class Leg extends Mover {
  slot = 0;
  body: Body = NOBODY;
  /** In radians, from +x towards +y. */
  angle = 0;
  spin = 0;
  spinRate = 0;
  /** On a table, the velocity at which its spin alone would carry it. */
  rollX = 0;
  rollY = 0;
  rollAx = 0;
  rollAy = 0;
  duration = Infinity;

  /** Leaves it under no force, for ever. */
  coast(): void {
    this.ax = this.ay = this.spinRate = this.rollAx = this.rollAy = 0;
    this.duration = Infinity;
  }
}
