import type { SceneBall } from '../../scene/types.ts';
import type { Vec } from '../../types.ts';
import { Body } from './body.ts';
import { Mover } from './mover.ts';

/** A row of the table: x, y, vx, vy, the time at which those held, the radius and the count of changes. */
export const ROW: number = 7;

/**
 * The balls. A ball's row changes only at its own contacts, and reading it at another time changes
 * nothing, which is why the frames of the caller leave no trace. The rows share one array because
 * a forecast reads those of many neighbours.
 */
export class Balls {
  readonly gx: number;
  readonly gy: number;
  rows: Float64Array = new Float64Array(0);
  private bodies: Body[] = [];
  private readonly scratch = new Mover();

  constructor(gravity: Vec) {
    this.gx = gravity.x;
    this.gy = gravity.y;
  }

  get count(): number {
    return this.bodies.length;
  }

  body(index: number): Body {
    return this.bodies[index] as Body;
  }

  radius(index: number): number {
    return this.rows[index * ROW + 5] as number;
  }

  storedAt(index: number): number {
    return this.rows[index * ROW + 4] as number;
  }

  /** How often a ball's motion has changed. A forecast made before a change is stale. */
  changes(index: number): number {
    return (this.rows[index * ROW + 6] as number) | 0;
  }

  /** Fills the mover with a ball as it is this many seconds after its stored state. */
  readAfter(index: number, seconds: number, into: Mover): void {
    const { rows, gx, gy } = this;
    const row = index * ROW;
    const vx = rows[row + 2] as number;
    const vy = rows[row + 3] as number;
    into.index = index;
    into.x = (rows[row] as number) + (vx + 0.5 * gx * seconds) * seconds;
    into.y = (rows[row + 1] as number) + (vy + 0.5 * gy * seconds) * seconds;
    into.vx = vx + gx * seconds;
    into.vy = vy + gy * seconds;
    into.radius = rows[row + 5] as number;
  }

  read(index: number, time: number, into: Mover): void {
    this.readAfter(index, time - this.storedAt(index), into);
  }

  /** Stores a ball's state at this time, which makes every forecast about it stale. */
  write(ball: Mover, time: number): void {
    const { rows } = this;
    const row = ball.index * ROW;
    rows[row] = ball.x;
    rows[row + 1] = ball.y;
    rows[row + 2] = ball.vx;
    rows[row + 3] = ball.vy;
    rows[row + 4] = time;
    rows[row + 5] = ball.radius;
    rows[row + 6] = (this.changes(ball.index) + 1) & 0x3fffffff;
  }

  /** Writes the centres (0) or the velocities (2) at this time, two numbers a ball. */
  list(column: 0 | 2, time: number, into: Float64Array): void {
    const { rows, gx, gy, count } = this;
    for (let index = 0; index < count; index++) {
      const row = index * ROW;
      const seconds = time - (rows[row + 4] as number);
      const vx = rows[row + 2] as number;
      const vy = rows[row + 3] as number;
      if (column === 0) {
        into[2 * index] = (rows[row] as number) + (vx + 0.5 * gx * seconds) * seconds;
        into[2 * index + 1] = (rows[row + 1] as number) + (vy + 0.5 * gy * seconds) * seconds;
      } else {
        into[2 * index] = vx + gx * seconds;
        into[2 * index + 1] = vy + gy * seconds;
      }
    }
  }

  describe(index: number, time: number): SceneBall {
    const ball = this.scratch;
    this.read(index, time, ball);
    const { mass, hasMass } = this.body(index);
    const center = { x: ball.x + 0, y: ball.y + 0 };
    const velocity = { x: ball.vx + 0, y: ball.vy + 0 };
    return { center, radius: ball.radius, velocity, ...(hasMass && { mass }) };
  }

  /** Replaces a ball, or at `count` adds one. */
  set(index: number, { center, velocity, radius, mass }: SceneBall, time: number): void {
    if ((index + 1) * ROW > this.rows.length) this.reserve(2 * index + 1);
    const body = (this.bodies[index] = new Body());
    body.mass = mass ?? 1;
    body.hasMass = mass !== undefined;
    this.rows.set([center.x, center.y, velocity.x, velocity.y, time, radius, 0], index * ROW);
  }

  reserve(count: number): void {
    const rows = new Float64Array(count * ROW);
    rows.set(this.rows);
    this.rows = rows;
  }

  remove(index: number): void {
    this.rows.copyWithin(index * ROW, (index + 1) * ROW);
    this.bodies.splice(index, 1);
  }

  clone(): Balls {
    const copy = new Balls({ x: this.gx, y: this.gy });
    copy.rows = this.rows.slice();
    copy.bodies = this.bodies.map((body) => body.clone());
    return copy;
  }
}
