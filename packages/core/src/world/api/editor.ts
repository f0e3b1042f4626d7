import { RADIANS_PER_DEGREE } from '../../math/degrees.ts';
import type { SceneBall } from '../../scene/types.ts';
import { leaveIsland } from '../islands/joining.ts';
import type { Reader } from '../motion/reader.ts';
import { Body, NOBODY } from '../state/body.ts';
import { Leg } from '../state/leg.ts';
import type { Setting, WorldState } from '../state/state.ts';
import type { Wall } from '../walls/wall.ts';
import { Disturber } from './disturb.ts';

/** Makes edits that have been checked, at the caller's time. */
export class Editor {
  private readonly state: WorldState;
  private readonly disturber: Disturber;
  private readonly leg = new Leg();
  private lastTraits = NOBODY.given;

  constructor(state: WorldState, reader: Reader) {
    this.state = state;
    this.disturber = new Disturber(state, reader);
  }

  /** Returns its index. */
  addBall(ball: SceneBall): number {
    const { balls, directory, queue } = this.state;
    this.disturber.begin();
    const slot = balls.add(new Body(this.traitsOf(ball)));
    queue.reserve(balls.modes.length);
    const index = directory.ball.add(slot);
    directory.rename('ball', slot, undefined, ball.id);
    this.place(slot, ball);
    return index;
  }

  /** Changes what a ball is called or how it looks, which its motion does not notice. */
  relabelBall(slot: number, ball: SceneBall): void {
    const { balls, directory, progress } = this.state;
    directory.rename('ball', slot, balls.body(slot).given.id, ball.id);
    balls.body(slot).given = this.traitsOf(ball);
    progress.ballRevision++;
  }

  /** Its counts of contacts stay, so that a listener cannot hide a jam from them. */
  replaceBall(slot: number, ball: SceneBall): void {
    this.lift(slot);
    this.relabelBall(slot, ball);
    this.place(slot, ball);
  }

  removeBall(slot: number): void {
    const { balls, directory, queue, progress } = this.state;
    this.lift(slot);
    directory.rename('ball', slot, balls.body(slot).given.id, undefined);
    directory.ball.remove(slot);
    balls.remove(slot);
    queue.set(slot, Infinity);
    progress.ballRevision++;
  }

  /** What is worth keeping of a ball. Its vectors would take more memory than its leg does. */
  private traitsOf(ball: SceneBall): SceneBall {
    const last = this.lastTraits;
    const traits = { ...ball, center: last.center, velocity: last.velocity };
    const keys = Object.keys(traits) as (keyof SceneBall)[];
    const isAlike =
      keys.length === Object.keys(last).length &&
      keys.every((key) => Object.is(traits[key], last[key]));
    return isAlike ? last : (this.lastTraits = traits);
  }

  private lift(slot: number): void {
    this.disturber.begin();
    leaveIsland(this.state, slot);
    this.state.grid.remove(slot);
  }

  /** Starts a ball as it was given. The engine works out its accelerations. */
  private place(slot: number, ball: SceneBall): void {
    const { state, leg } = this;
    const { balls, progress } = state;
    const body = (leg.body = balls.body(slot));
    const { center, velocity, radius, roll, spinDegPerSec = 0, angleDeg = 0, turns = true } = ball;
    balls.derive(body, state.setting);
    body.owed = 0;
    body.membership = null;
    leg.slot = slot;
    leg.x = center.x;
    leg.y = center.y;
    leg.vx = velocity.x;
    leg.vy = velocity.y;
    leg.radius = radius;
    leg.angle = angleDeg * RADIANS_PER_DEGREE;
    leg.spin = turns ? spinDegPerSec * RADIANS_PER_DEGREE : 0;
    leg.rollX = turns ? (roll?.x ?? 0) : 0;
    leg.rollY = turns ? (roll?.y ?? 0) : 0;
    leg.coast();
    leg.ax = state.gx;
    leg.ay = state.gy;
    balls.write(leg, state.now);
    progress.needsNewGrid ||= !state.grid.insert(state, slot);
    progress.leastRadius = Math.min(progress.leastRadius, radius);
    progress.ballRevision++;
    this.disturber.ball(slot);
  }

  /** Returns its index. */
  addWall(wall: Wall): number {
    const { walls, directory, progress } = this.state;
    this.disturber.begin();
    this.disturber.nearWall(-1, [wall.bounds]);
    const slot = walls.add(wall);
    directory.rename(wall.kind, slot, undefined, wall.given.id);
    progress.wallRevision++;
    return directory[wall.kind].add(slot);
  }

  relabelWall(slot: number, wall: Wall): void {
    const { walls, directory, progress } = this.state;
    const old = walls.at(slot);
    directory.rename(wall.kind, slot, old.given.id, wall.given.id);
    walls.replace(slot, wall);
    if (wall.given !== old.given || !old.course) progress.wallRevision++;
  }

  replaceWall(slot: number, wall: Wall): void {
    this.disturber.begin();
    this.disturber.nearWall(slot, [this.state.walls.at(slot).bounds, wall.bounds]);
    this.relabelWall(slot, wall);
  }

  removeWall(slot: number): void {
    const { walls, balls, directory, progress } = this.state;
    const { kind, given, bounds } = walls.at(slot);
    this.disturber.begin();
    this.disturber.nearWall(slot, [bounds]);
    for (const ball of progress.disturbed) {
      const body = balls.body(ball);
      if (body.passing.includes(slot)) body.passing = body.passing.filter((wall) => wall !== slot);
    }
    directory.rename(kind, slot, given.id, undefined);
    directory[kind].remove(slot);
    walls.remove(slot);
    progress.wallRevision++;
  }

  changeSetting(setting: Setting): void {
    const { state, disturber } = this;
    const { slots } = state.directory.ball;
    disturber.begin();
    for (const slot of slots) disturber.ball(slot);
    state.adopt(setting);
    for (const slot of slots) state.balls.derive(state.balls.body(slot), setting);
    // The next tick may have been set for a far weaker gravity.
    if (state.ticker.members.length > 0) state.ticker.next = state.now;
  }
}
