import type { Feature } from '../../features/feature.ts';
import { timeToRise } from '../../math/quadratic.ts';
import { ONE_MOMENT } from '../../math/touch.ts';
import type { Visitor } from '../../spatial/box-tree.ts';
import { Corridor } from '../../spatial/corridor.ts';
import { setTolerance, testCollider } from '../../sweep/blocking.ts';
import { SKIN } from '../resting.ts';
import { LOOK_AGAIN, MEETS_WALL } from '../state/forecast.ts';
import type { Mover } from '../state/mover.ts';
import type { Stage } from '../state/stage.ts';
import { Touch } from '../touch.ts';
import { Flight } from './flight.ts';
import type { Soonest } from './soonest.ts';
import { meetSpinning } from './spinning.ts';

/** Finds the first wall that a ball meets, at its rim if fast and at its skin if slow. */
export class WallSearch implements Visitor {
  private readonly stage: Stage;
  private readonly flight = new Flight();
  private readonly corridor = new Corridor();
  private readonly touch = new Touch();
  private ball: Mover = this.flight.start;
  /** The flight is only set up once some wall is near enough to need it. */
  private hasBegun = false;
  private radius = 0;

  /** The earliest meeting so far, whose time is the corridor's end. No feature means look again. */
  private wall = -1;
  private feature: Feature | null = null;
  /** The next meeting after that one, and how much later still counts as the same moment. */
  private runnerUp = Infinity;
  private moment = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.corridor.gx = stage.balls.gx;
    this.corridor.gy = stage.balls.gy;
  }

  offer(ball: Mover, soonest: Soonest): void {
    const { corridor } = this;
    this.ball = ball;
    this.hasBegun = false;
    corridor.x = ball.x;
    corridor.y = ball.y;
    corridor.vx = ball.vx;
    corridor.vy = ball.vy;
    corridor.radius = ball.radius;
    const speed = Math.abs(ball.vx) + Math.abs(ball.vy);
    const moment = timeToRise(4 * ONE_MOMENT * ball.radius, speed, this.stage.resting.gravity);
    this.moment = moment;
    const until = soonest.after + moment;

    let isFast = false;
    if (!this.stage.balls.body(ball.index).isResting) {
      if (!this.search(ball.radius, until)) return;
      isFast = this.isFast();
    }
    // Once in one skin the ball meets every wall at its skin, or the joints of a floor would kick it.
    if (!isFast) {
      if (!this.search(ball.radius * (1 - SKIN), until)) return;
      isFast = this.isFast();
      if (isFast) this.backToRim();
    }

    const { feature } = this;
    if (!soonest.offer(corridor.until, feature ? corridor.until - moment : Infinity)) return;
    soonest.kind = feature ? MEETS_WALL : LOOK_AGAIN;
    soonest.other = this.wall;
    soonest.detail = feature ? this.stage.wall(this.wall).outline.features.indexOf(feature) : 0;
    soonest.isFast = isFast;
    soonest.isTied ||= this.runnerUp <= corridor.until + moment;
  }

  private search(radius: number, until: number): boolean {
    this.radius = radius;
    this.corridor.until = until;
    this.wall = -1;
    this.runnerUp = Infinity;
    this.stage.tree.search(this.corridor, this);
    return this.wall >= 0;
  }

  /** A real impact belongs at the rim, even for a ball that is resting on something else. */
  private backToRim(): void {
    const { wall, feature } = this;
    const { until } = this.corridor;
    if (!feature) return;
    this.radius = this.ball.radius;
    this.visit(wall);
    if (this.feature && this.isFast()) return;
    this.feature = feature;
    this.corridor.until = until;
  }

  visit(index: number): void {
    const { flight, corridor, stage } = this;
    if (!this.hasBegun) flight.begin(this.ball, stage.balls);
    this.hasBegun = true;
    flight.limit(corridor.until + this.moment);
    const { path } = flight;
    path.radius = this.radius;
    const wall = stage.wall(index);
    const { outline, spinning } = wall;
    if (spinning) {
      setTolerance(path, outline);
      const { after, feature } = meetSpinning(
        flight,
        wall,
        spinning,
        stage.now,
        corridor.until + this.moment,
      );
      this.take(index, after, feature);
      // The search stops at the first end that it meets, and knows nothing of the other.
      if (feature?.isEnd) this.runnerUp = Math.min(this.runnerUp, after);
    } else if (flight.pace > 0 && testCollider(path, outline)) {
      for (const feature of outline.features)
        this.take(index, feature.blocksAt / flight.pace, feature);
    }
  }

  private take(wall: number, after: number, feature: Feature | null): void {
    if (this.wall >= 0)
      this.runnerUp = Math.min(this.runnerUp, Math.max(after, this.corridor.until));
    if (after >= this.corridor.until) return;
    this.wall = wall;
    this.corridor.until = after;
    this.feature = feature;
  }

  /** Looking again needs no second search, so it counts as fast. */
  private isFast(): boolean {
    const { flight, feature, touch, stage } = this;
    if (!feature) return true;
    const wall = stage.wall(this.wall);
    flight.flyTo(this.corridor.until);
    wall.turnTo(stage.now, this.corridor.until);
    setTolerance(flight.path, wall.outline);
    feature.measure(flight.path);
    touch.ofWall(flight.path, flight.ball, wall, feature, flight.gx, flight.gy);
    return stage.resting.isFast(touch);
  }
}
