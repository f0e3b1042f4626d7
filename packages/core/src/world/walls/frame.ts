import { Direction, RADIANS_PER_DEGREE } from '../../math/degrees.ts';
import type { Mover } from '../state/leg.ts';
import { Stroke } from './course.ts';
import type { Wall } from './wall.ts';

/**
 * A wall's frame of reference at one moment. A wall's pieces never move: the ball is brought into
 * their frame, and so the solver meets every wall as a still one. Refilled, not reallocated.
 */
export class Frame {
  /** False if the frame is the world's own. */
  hasMoved = false;
  /** How far the wall has travelled and turned, and how fast it goes. */
  x = 0;
  y = 0;
  deg = 0;
  vx = 0;
  vy = 0;
  /** The frame's own spin in radians a second, and that of a roller's surface within it. */
  spin = 0;
  rollerSpin = 0;
  /** The time at which those speeds change. */
  until = Infinity;
  pivotX = 0;
  pivotY = 0;
  readonly turn: Direction = new Direction();
  readonly stroke: Stroke = new Stroke();

  get travels(): boolean {
    return this.vx !== 0 || this.vy !== 0 || this.spin !== 0;
  }

  get isMoving(): boolean {
    return this.travels || this.rollerSpin !== 0;
  }

  /** Takes the wall at `time + later`, in the stroke of `time`. Kept apart, `later` loses no digits. */
  place({ course, pivot, isRoller }: Wall, time: number, later: number): void {
    if (!course && !this.hasMoved) return;
    const { stroke, turn } = this;
    this.hasMoved = course !== null;
    this.pivotX = pivot.x;
    this.pivotY = pivot.y;
    if (course) {
      stroke.find(course, time);
      const { from, travel, sense } = stroke;
      const { rate } = course;
      const spin = sense * rate.deg * RADIANS_PER_DEGREE;
      this.vx = sense * rate.x;
      this.vy = sense * rate.y;
      this.x = from.x + travel * rate.x + later * this.vx;
      this.y = from.y + travel * rate.y + later * this.vy;
      this.deg = from.deg + travel * rate.deg;
      turn.deg = isRoller ? 0 : (this.deg % 360) + later * sense * rate.deg;
      this.spin = isRoller ? 0 : spin;
      this.rollerSpin = isRoller ? spin : 0;
      this.until = stroke.end;
    } else {
      this.x = this.y = this.deg = this.vx = this.vy = this.spin = this.rollerSpin = turn.deg = 0;
      this.until = Infinity;
    }
    turn.turn();
  }

  /**
   * A ball as the wall sees it. With q from the pivot to the ball and ω the spin, its velocity is
   * w = v − ω × q, and its acceleration gains the centrifugal ω²q and the Coriolis −2ω × w.
   */
  see(ball: Mover, into: Mover): void {
    into.follow(ball, 0);
    if (!this.hasMoved) return;
    into.x -= this.x;
    into.y -= this.y;
    into.vx -= this.vx;
    into.vy -= this.vy;
    const { spin, turn } = this;
    if (spin === 0 && turn.deg === 0) return;
    const { x: cos, y: sin } = turn;
    const { vx, vy, ax, ay } = into;
    const qx = (into.x - this.pivotX) * cos + (into.y - this.pivotY) * sin;
    const qy = (into.y - this.pivotY) * cos - (into.x - this.pivotX) * sin;
    into.x = this.pivotX + qx;
    into.y = this.pivotY + qy;
    into.vx = vx * cos + vy * sin + spin * qy;
    into.vy = vy * cos - vx * sin - spin * qx;
    into.ax = ax * cos + ay * sin + spin * (spin * qx + 2 * into.vy);
    into.ay = ay * cos - ax * sin + spin * (spin * qy - 2 * into.vx);
  }

  /** The reverse, in place: from the wall's frame to the world's. */
  unsee(ball: Mover): void {
    if (!this.hasMoved) return;
    const { spin, turn } = this;
    if (spin !== 0 || turn.deg !== 0) {
      const { x: cos, y: sin } = turn;
      const qx = ball.x - this.pivotX;
      const qy = ball.y - this.pivotY;
      const ax = ball.ax - spin * (spin * qx + 2 * ball.vy);
      const ay = ball.ay - spin * (spin * qy - 2 * ball.vx);
      const vx = ball.vx - spin * qy;
      const vy = ball.vy + spin * qx;
      ball.x = this.pivotX + qx * cos - qy * sin;
      ball.y = this.pivotY + qx * sin + qy * cos;
      ball.vx = vx * cos - vy * sin;
      ball.vy = vx * sin + vy * cos;
      ball.ax = ax * cos - ay * sin;
      ball.ay = ax * sin + ay * cos;
    }
    ball.x += this.x;
    ball.y += this.y;
    ball.vx += this.vx;
    ball.vy += this.vy;
  }
}
