import { timeToFall, timeToRise } from '../math/quadratic.ts';
import { rootBetween, type Curve } from '../math/root.ts';

/**
 * The distance from a fixed point to a parabola, over time. Its square is a quartic, whose closed
 * form loses digits, so each root is bracketed between those of its derivative and refined.
 */
export class FallingDistance implements Curve {
  /** The start as seen from the point, the velocity and the gravity. */
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  gx = 0;
  gy = 0;

  value = 0;
  slope = 0;
  /** `evaluate` gives the distance less `level`, or else half the rate of change of its square. */
  private level = 0;
  private isRate = false;

  /** 0, the times at which the distance turns, and the end. It is monotonic between neighbours. */
  readonly turns: Float64Array = new Float64Array(5);
  turnCount = 0;

  evaluate(t: number): void {
    const x = this.x + (this.vx + 0.5 * this.gx * t) * t;
    const y = this.y + (this.vy + 0.5 * this.gy * t) * t;
    const vx = this.vx + this.gx * t;
    const vy = this.vy + this.gy * t;
    if (this.isRate) {
      this.value = x * vx + y * vy;
      this.slope = vx * vx + vy * vy + x * this.gx + y * this.gy;
    } else {
      const distance = Math.sqrt(x * x + y * y);
      this.value = distance - this.level;
      this.slope = (x * vx + y * vy) / distance;
    }
  }

  at(t: number): number {
    this.isRate = false;
    this.level = 0;
    this.evaluate(t);
    return this.value;
  }

  /** When the distance is `level`, between a time when it is less and one when it is more. */
  timeAt(level: number, nearer: number, farther: number): number {
    this.isRate = false;
    this.level = level;
    return rootBetween(this, nearer, farther);
  }

  /** Fills `turns`, up to a time after which the ball is beyond `reach` for good. */
  findTurns(reach: number): void {
    const { x, y, vx, vy, gx, gy, turns } = this;
    const gravity = Math.sqrt(gx * gx + gy * gy);
    const down = (vx * gx + vy * gy) / gravity;
    const below = (x * gx + y * gy) / gravity;
    const end = timeToRise(2 * reach + Math.abs(below) - below, down, gravity);

    // The rate is a cubic. Its slope is this quadratic, whose roots cut it into monotonic parts.
    const slope = vx * vx + vy * vy + below * gravity;
    const peak = timeToFall(-slope / (3 * gravity), down, gravity);
    const trough = timeToRise(-slope / (3 * gravity), down, gravity);

    this.isRate = true;
    this.turnCount = 1;
    turns[0] = 0;
    let from = 0;
    this.evaluate(0);
    let wasFalling = this.value < 0;
    for (let part = 0; part < 3; part++) {
      const to = part === 0 ? peak : part === 1 ? trough : end;
      if (!(to > from && to <= end)) continue;
      this.evaluate(to);
      const isFalling = this.value < 0;
      if (isFalling !== wasFalling) {
        turns[this.turnCount++] = isFalling
          ? rootBetween(this, to, from)
          : rootBetween(this, from, to);
      }
      wasFalling = isFalling;
      from = to;
    }
    turns[this.turnCount++] = end;
  }
}
