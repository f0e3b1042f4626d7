import type { Feature } from '../../features/feature.ts';
import { hypotenuse } from '../../math/lengths.ts';
import type { SceneTable } from '../../scene/types.ts';
import type { Collider } from '../../shapes/collider.ts';
import { curvatureOf, Gauge } from '../contacts/gauge.ts';
import type { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import { pieceOf } from '../walls/pieces.ts';
import type { Wall } from '../walls/wall.ts';
import { spinningOf } from './free.ts';
import { RideForces, RideState } from './ride-forces.ts';

/** A speed below this share of the ride's others is what is left of one that was brought to 0. */
const STOPPED = 1e-10;
/** A sphere that slips on a table by less than this share of √(gr) rolls. */
const ROLLS = 1e-4;

/** One leg of a ball on one feature of a wall. It is set up anew from the start of the leg. */
export class Ride {
  readonly forces: RideForces = new RideForces();
  readonly gauge: Gauge;
  readonly start: RideState = new RideState();
  /** Where `integrate` got to, and the rates there. */
  readonly end: RideState = new RideState();
  readonly rates: RideState = new RideState();
  /** The slip at the start. */
  slip = 0;
  // Set by `mount`.
  wall!: Wall;
  collider!: Collider;
  feature!: Feature;

  private readonly state: WorldState;
  private readonly trial = new RideState();
  private since = 0;
  private angle = 0;

  constructor(state: WorldState) {
    this.state = state;
    this.gauge = new Gauge(state);
  }

  /** Puts the ball, as it is at this time, exactly on the feature and along it. */
  mount(ball: Leg, slot: number, number: number, time: number): void {
    const { forces, gauge, start, state } = this;
    const { probe, frame, seen } = gauge;
    const { body, radius } = ball;
    const wall = (this.wall = state.walls.at(slot));
    const feature = (this.feature = wall.pieces.feature(number));
    this.collider = wall.pieces.collider(pieceOf(number));
    this.since = time;
    this.angle = ball.angle;
    gauge.enter(ball, slot, time);
    gauge.aim(this.collider);
    feature.measure(probe);

    forces.x0 = probe.x + (radius - probe.height) * probe.nx;
    forces.y0 = probe.y + (radius - probe.height) * probe.ny;
    forces.nx0 = probe.nx;
    forces.ny0 = probe.ny;
    forces.curvature = curvatureOf(feature, radius);
    forces.gx = state.gx * frame.turn.x + state.gy * frame.turn.y;
    forces.gy = state.gy * frame.turn.x - state.gx * frame.turn.y;
    forces.spin = frame.spin;
    forces.pivotX = frame.pivotX;
    forces.pivotY = frame.pivotY;
    forces.surfaceSpeed = Math.sign(forces.curvature) * frame.rollerSpin * feature.radius;
    forces.inertia = 1 / body.material.inverseInertia;
    const turns = body.material.inverseInertia > 0;
    forces.rollingFriction = turns ? (wall.rollingFriction ?? body.material.rollingFriction) : 0;
    forces.friction = Math.max(wall.friction ?? body.material.friction, forces.rollingFriction);

    start.speed = seen.vy * probe.nx - seen.vx * probe.ny;
    start.rimSpeed = (ball.spin - frame.spin) * radius;
    start.rollX = ball.rollX * frame.turn.x + ball.rollY * frame.turn.y;
    start.rollY = ball.rollY * frame.turn.x - ball.rollX * frame.turn.y;
    forces.tableSliding = forces.drag = forces.spinDrag = 0;
    forces.mass = 1;
    if (state.table) this.addTable(state.table, turns, radius);
    this.chooseSenses(ball);
  }

  private addTable(table: SceneTable, turns: boolean, radius: number): void {
    const { forces, start } = this;
    const { inertia, nx0, ny0 } = forces;
    forces.spinDrag = turns ? spinningOf(table) : 0;
    const slip = hypotenuse(-start.speed * ny0 - start.rollX, start.speed * nx0 - start.rollY);
    if (table.rolling === undefined || !turns) {
      forces.drag = table.sliding;
    } else if (slip > ROLLS * Math.sqrt(this.state.pull * radius) || table.sliding === 0) {
      forces.tableSliding = table.sliding;
    } else {
      start.speed =
        (start.speed + inertia * (start.rollY * nx0 - start.rollX * ny0)) / (1 + inertia);
      forces.mass = 1 + inertia;
      forces.drag = forces.mass * table.rolling;
    }
  }

  private chooseSenses(ball: Leg): void {
    const { forces, start, rates } = this;
    const { surfaceSpeed } = forces;
    const speeds =
      Math.abs(ball.vx) + Math.abs(ball.vy) + Math.abs(start.speed) + Math.abs(surfaceSpeed);
    const noise = STOPPED * (Math.sqrt(this.state.pull * ball.radius) + speeds);
    const grips = forces.friction > 0 && forces.inertia < Infinity;
    if (Math.abs(start.speed - surfaceSpeed) <= noise) start.speed = surfaceSpeed;
    const travel = start.speed - surfaceSpeed;
    if (grips && Math.abs(travel - start.rimSpeed) <= noise) start.rimSpeed = travel;
    else if (forces.spinDrag > 0 && Math.abs(start.rimSpeed) <= noise) start.rimSpeed = 0;
    this.slip = grips ? travel - start.rimSpeed : 0;
    forces.travelSense = Math.sign(travel);
    forces.spinSense = Math.sign(start.rimSpeed);
    forces.slipSense = grips ? Math.sign(this.slip) : 1;
    forces.evaluate(0, start, rates);
    if (Math.abs(forces.rollingNeeds) > forces.friction * Math.max(forces.normalForce, 0)) {
      forces.slipSense = -Math.sign(forces.rollingNeeds);
    }
    this.integrate(0);
  }

  /** One step of the classic Runge–Kutta method, from the start of the leg. */
  integrate(seconds: number): void {
    const { forces, start, end, rates, trial } = this;
    forces.evaluate(0, start, rates);
    end.advance(start, rates, seconds / 6);
    if (seconds === 0) return;
    forces.evaluate(seconds / 2, trial.advance(start, rates, seconds / 2), rates);
    end.advance(end, rates, seconds / 3);
    forces.evaluate(seconds / 2, trial.advance(start, rates, seconds / 2), rates);
    end.advance(end, rates, seconds / 3);
    forces.evaluate(seconds, trial.advance(start, rates, seconds), rates);
    end.advance(end, rates, seconds / 6);
    forces.evaluate(seconds, end, rates);
  }

  /** Fills in the ball as it is after so many seconds, in the world's frame. */
  read(seconds: number, into: Leg): void {
    const { forces, end, rates } = this;
    const { frame } = this.gauge;
    this.integrate(seconds);
    const { nx, ny } = forces;
    const inwards = forces.curvature * end.speed * end.speed;
    into.x = forces.x;
    into.y = forces.y;
    into.vx = -end.speed * ny;
    into.vy = end.speed * nx;
    into.ax = -rates.speed * ny - inwards * nx;
    into.ay = rates.speed * nx - inwards * ny;
    frame.place(this.wall, this.since, seconds);
    frame.unsee(into);
    if (forces.inertia === Infinity) return;
    into.angle = this.angle + end.rimDistance / into.radius + forces.spin * seconds;
    into.spin = end.rimSpeed / into.radius + forces.spin;
    into.spinRate = rates.rimSpeed / into.radius;
    const rolls = forces.mass > 1;
    if (!rolls && forces.tableSliding === 0) return;
    const { x: cos, y: sin } = frame.turn;
    into.rollX = rolls ? into.vx : end.rollX * cos - end.rollY * sin;
    into.rollY = rolls ? into.vy : end.rollX * sin + end.rollY * cos;
    into.rollAx = rolls ? into.ax : rates.rollX * cos - rates.rollY * sin;
    into.rollAy = rolls ? into.ay : rates.rollX * sin + rates.rollY * cos;
  }
}
