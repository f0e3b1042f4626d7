import { hypotenuse } from '../../math/lengths.ts';
import { timeToRise } from '../../math/quadratic.ts';
import type { Mover } from '../state/leg.ts';
import type { Frame } from './frame.ts';
import type { Wall } from './wall.ts';

// Seen from a wall that turns, a ball's path is no parabola. But for a short time it keeps close to
// the one that has its place, velocity and acceleration: within J t³ / 6, where J bounds its jerk.
// So the search goes by such parabolas, in steps as long as the error that it can afford.

/** Within this turn the ball's speed and its distance from the pivot have simple bounds. */
const MOST_TURN = 0.25;

/** The ball's motion about the pivot of a turning wall, without its directions. */
export class Orbit {
  private spin = 0;
  private distance = 0;
  private speed = 0;
  private pull = 0;

  measure(ball: Mover, frame: Frame): void {
    this.spin = Math.abs(frame.spin);
    this.distance = hypotenuse(ball.x - frame.x - frame.pivotX, ball.y - frame.y - frame.pivotY);
    this.speed = hypotenuse(ball.vx - frame.vx, ball.vy - frame.vy);
    this.pull = hypotenuse(ball.ax, ball.ay);
  }

  /** How long the ball is sure to stay more than its radius from the ring that the wall sweeps. */
  timeToRing({ inner, outer }: Wall, radius: number): number {
    const gap = Math.max(this.distance - outer, inner - this.distance) - radius;
    return gap > 0 ? timeToRise(gap, this.speed, this.pull) : 0;
  }

  /** The third derivative of e^(−iωt) q(t) is at most ω³|q| + 3ω²|q′| + 3ω|q″|. */
  private jerkWithin(seconds: number): number {
    const { spin, pull } = this;
    const speed = this.speed + pull * seconds;
    return spin * (spin * (spin * (this.distance + speed * seconds) + 3 * speed) + 3 * pull);
  }

  errorAfter(seconds: number): number {
    return (this.jerkWithin(seconds) * seconds ** 3) / 6;
  }

  /** How long the parabola strays by no more than this. */
  stepFor(error: number): number {
    const guess = Math.min(MOST_TURN / this.spin, Math.cbrt((6 * error) / this.jerkWithin(0)));
    return Math.min(guess, Math.cbrt((6 * error) / this.jerkWithin(guess)));
  }
}
