import { FallingPath } from '../../paths/falling.ts';
import type { Path } from '../../paths/path.ts';
import { StraightPath } from '../../paths/straight.ts';
import type { Balls } from '../state/balls.ts';
import { Mover } from '../state/mover.ts';

/** A ball's way from now on, as a path that the sweep can test: a line, or under gravity a parabola. */
export class Flight {
  private readonly straight = new StraightPath();
  private readonly falling = new FallingPath();
  path: Path = this.straight;
  /** The path's own measure in a second. Zero for a ball that stays where it is. */
  pace = 0;
  start: Mover = new Mover();
  gx = 0;
  gy = 0;
  /** The ball where `flyTo` last put it. */
  readonly ball: Mover = new Mover();

  begin(ball: Mover, { gx, gy }: Balls): void {
    this.start = ball;
    this.gx = gx;
    this.gy = gy;
    const { straight, falling } = this;
    if (gx === 0 && gy === 0) {
      straight.x0 = ball.x;
      straight.y0 = ball.y;
      straight.vx = ball.vx;
      straight.vy = ball.vy;
      straight.radius = ball.radius;
      straight.aim();
      this.pace = straight.length;
      straight.length = Infinity;
      this.path = straight;
    } else {
      falling.x0 = ball.x;
      falling.y0 = ball.y;
      falling.vx = ball.vx;
      falling.vy = ball.vy;
      falling.gx = gx;
      falling.gy = gy;
      falling.magnitude = Math.abs(ball.x) + Math.abs(ball.y) + ball.radius;
      this.pace = 1;
      this.path = falling;
    }
  }

  /** Spares a parabola the work of looking further than this. */
  limit(seconds: number): void {
    this.falling.length = seconds;
  }

  /** Puts the path's probe, and `ball`, this many seconds on. */
  flyTo(seconds: number): void {
    const { path, ball, start } = this;
    path.at = seconds * this.pace;
    path.place();
    ball.index = start.index;
    ball.radius = start.radius;
    ball.x = path.x;
    ball.y = path.y;
    ball.vx = start.vx + this.gx * seconds;
    ball.vy = start.vy + this.gy * seconds;
  }
}
