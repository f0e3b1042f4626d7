import type { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';
import { SKIN } from './resting.ts';
import type { Mover } from './state/mover.ts';
import type { Wall } from './state/wall.ts';

/** A ball against another ball or a wall, at one moment. */
export class Touch {
  ball = 0;
  other = 0;
  isWall = false;
  /** The unit normal towards `ball`, and the point on the other. */
  nx = 0;
  ny = 0;
  px = 0;
  py = 0;
  gap = 0;
  /** A gap up to this counts as closed. */
  closed = 0;
  skin = 0;
  /** How fast the gap shrinks, and the size of the velocities that give that. */
  closing = 0;
  speeds = 0;
  /** How fast the wall itself moves along the normal. */
  wallSpeed = 0;
  /** The most that the closing speed can be growing by, and what it is growing by. */
  pull = 0;
  pressing = 0;
  isFast = false;
  impulse = 0;

  private take(probe: Probe, ball: Mover): void {
    this.ball = ball.index;
    this.nx = probe.nx;
    this.ny = probe.ny;
    this.px = probe.px;
    this.py = probe.py;
    this.gap = probe.height - ball.radius;
    this.impulse = this.wallSpeed = this.pressing = 0;
  }

  /** From a probe that has just measured the other ball's rim. */
  ofBalls(probe: Probe, ball: Mover, other: Mover, gravity: number): void {
    this.take(probe, ball);
    this.other = other.index;
    this.isWall = false;
    this.skin = SKIN * Math.min(ball.radius, other.radius);
    this.closing = (other.vx - ball.vx) * this.nx + (other.vy - ball.vy) * this.ny;
    this.speeds = Math.abs(ball.vx) + Math.abs(ball.vy) + Math.abs(other.vx) + Math.abs(other.vy);
    // Both fall alike, but one of them may be standing on something.
    this.pull = gravity;
  }

  /** From a probe that has just measured this feature of a wall. */
  ofWall(probe: Probe, ball: Mover, wall: Wall, feature: Feature, gx: number, gy: number): void {
    this.take(probe, ball);
    const { nx, ny } = this;
    this.isWall = true;
    this.skin = SKIN * ball.radius;

    // A face that spins moves only along itself, which a frictionless ball cannot feel.
    const hub = feature.isEnd ? wall.spinning?.outer : undefined;
    const { spin } = wall;
    const armX = hub ? feature.x - hub.x : 0;
    const armY = hub ? feature.y - hub.y : 0;
    const vx = ball.vx + spin * armY;
    const vy = ball.vy - spin * armX;
    this.wallSpeed = spin * (armX * ny - armY * nx);
    this.closing = -(vx * nx + vy * ny);
    this.speeds = Math.abs(vx) + Math.abs(vy);

    const along = vx * ny - vy * nx;
    const inwards = feature.form === 'concave' ? 1 : feature.form === 'convex' ? -1 : 0;
    const fromCenter = Math.max(feature.radius - inwards * probe.height, this.skin);
    const bend = (inwards * along * along) / fromCenter;
    this.pull = Math.sqrt(gx * gx + gy * gy) + Math.max(bend, 0) + spin * spin * (hub?.radius ?? 0);
    this.pressing = bend - (gx * nx + gy * ny) - spin * spin * (armX * nx + armY * ny);
  }
}
