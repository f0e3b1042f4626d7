import { Feature } from '../../features/feature.ts';
import { Probe } from '../../features/probe.ts';
import { TOUCH } from '../../math/touch.ts';
import type { Collider } from '../../shapes/collider.ts';
import { Mover, type Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import { Frame } from '../walls/frame.ts';
import { pieceOf } from '../walls/pieces.ts';
import type { Touch } from './touch.ts';

/** κ of the path of a centre at this height: positive round the outside, negative round the inside. */
export function curvatureOf({ form, radius }: Feature, height: number): number {
  if (form === 'flat') return 0;
  const fromCenter = form === 'convex' ? radius + height : height - radius;
  return fromCenter === 0 ? 0 : 1 / fromCenter;
}

/** Measures a ball against another, or against a feature of a wall, at the present moment. */
export class Gauge {
  readonly frame: Frame = new Frame();
  /** The ball in the frame of the wall, and the same for the solver. */
  readonly seen: Mover = new Mover();
  readonly probe: Probe = new Probe();
  private readonly state: WorldState;
  private readonly rim = new Feature('outer', 'convex', true);
  private readonly point = new Mover();

  constructor(state: WorldState) {
    this.state = state;
  }

  ofBalls(first: Leg, second: Leg, touch: Touch): Touch {
    const { probe, rim } = this;
    probe.x = first.x;
    probe.y = first.y;
    rim.x = second.x;
    rim.y = second.y;
    rim.radius = second.radius;
    probe.tolerance =
      2 * TOUCH * (Math.abs(first.x) + Math.abs(first.y) + first.radius + rim.radius);
    rim.measure(probe);
    if (probe.height + second.radius <= probe.tolerance) {
      this.face(first.vx - second.vx, first.vy - second.vy);
      rim.measure(probe);
    }
    this.take(first, touch);
    touch.second = second;
    touch.radius = Math.min(first.radius, second.radius);
    touch.bend = touch.kick = 0;
    touch.isDriven = false;
    const a = first.body.material;
    const b = second.body.material;
    touch.restitution = Math.min(a.restitution, b.restitution);
    touch.friction = Math.min(a.friction, b.friction);
    touch.rollingFriction = Math.min(a.rollingFriction, b.rollingFriction);
    return touch;
  }

  /** At a feature's very centre the normal faces the motion. */
  private face(vx: number, vy: number): void {
    const speed = Math.sqrt(vx * vx + vy * vy);
    this.probe.ux = speed === 0 ? 1 : vx / speed;
    this.probe.uy = speed === 0 ? 0 : vy / speed;
  }

  private take(first: Leg, touch: Touch): void {
    const { probe } = this;
    touch.first = first;
    touch.nx = probe.nx;
    touch.ny = probe.ny;
    touch.px = probe.px;
    touch.py = probe.py;
    touch.gap = probe.height - first.radius;
    touch.tolerance = probe.tolerance;
    touch.impulse = touch.tangentImpulse = 0;
  }

  /** Brings a ball into the frame of a wall. */
  enter(ball: Mover, wall: number, time: number): void {
    const { frame, seen, probe } = this;
    frame.place(this.state.walls.at(wall), time, 0);
    frame.see(ball, seen);
    probe.x = seen.x;
    probe.y = seen.y;
    probe.radius = seen.radius;
    this.face(seen.vx, seen.vy);
  }

  /** Readies the probe for one piece of the wall that was entered. */
  aim(collider: Collider): void {
    const { probe, frame } = this;
    const shift = Math.abs(frame.x) + Math.abs(frame.y);
    probe.tolerance =
      TOUCH * (Math.abs(probe.x) + Math.abs(probe.y) + probe.radius + collider.magnitude + shift);
  }

  ofWall(ball: Leg, wall: number, feature: number, touch: Touch): Touch {
    const { pieces } = this.state.walls.at(wall);
    this.enter(ball, wall, this.state.now);
    this.aim(pieces.collider(pieceOf(feature)));
    pieces.feature(feature).measure(this.probe);
    return this.ofMeasured(ball, wall, feature, touch);
  }

  /** The same, for a feature that has just measured the probe. */
  ofMeasured(ball: Leg, slot: number, number: number, touch: Touch): Touch {
    const { probe, seen, frame } = this;
    const wall = this.state.walls.at(slot);
    const feature = wall.pieces.feature(number);
    const { body } = ball;
    this.take(ball, touch);
    touch.second = null;
    touch.wall = slot;
    touch.feature = number;
    touch.isEnd = feature.isEnd;
    touch.radius = ball.radius;
    touch.restitution = wall.restitution ?? body.material.restitution;
    touch.friction = wall.friction ?? body.material.friction;
    touch.rollingFriction = wall.rollingFriction ?? body.material.rollingFriction;
    touch.kick = wall.kick;

    const along = seen.vy * probe.nx - seen.vx * probe.ny;
    touch.bend = -curvatureOf(feature, probe.height) * along * along;
    touch.wallVx = touch.wallVy = touch.wallSpin = 0;
    touch.isDriven = false;
    if (frame.hasMoved) this.addMotion(touch, along);
    return touch;
  }

  /** Takes the touch from the wall's frame to the world's. */
  private addMotion(touch: Touch, along: number): void {
    const { frame, point, seen } = this;
    const { spin, rollerSpin, pivotX, pivotY, turn } = frame;
    const { nx, ny } = touch;
    const arm = (seen.x - pivotX) * nx + (seen.y - pivotY) * ny;
    touch.bend -= spin * (spin * arm + 2 * along);

    point.x = touch.px;
    point.y = touch.py;
    point.vx = -rollerSpin * (touch.py - pivotY);
    point.vy = rollerSpin * (touch.px - pivotX);
    point.ax = point.ay = 0;
    frame.unsee(point);
    touch.px = point.x;
    touch.py = point.y;
    touch.nx = nx * turn.x - ny * turn.y;
    touch.ny = nx * turn.y + ny * turn.x;
    touch.wallVx = point.vx;
    touch.wallVy = point.vy;
    touch.wallSpin = spin + rollerSpin;
    const grips = touch.friction > 0 || touch.rollingFriction > 0;
    touch.isDriven = frame.travels || (rollerSpin !== 0 && grips);
  }
}
