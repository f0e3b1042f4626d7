import { timeToRise } from '../../math/quadratic.ts';
import { ONE_MOMENT } from '../../math/touch.ts';
import type { Visitor } from '../../spatial/box-tree.ts';
import { Corridor } from '../../spatial/corridor.ts';
import type { Survey } from '../contacts/survey.ts';
import { OpenGround } from '../grid/open-ground.ts';
import { creepingOf, slopOf } from '../islands/approach.ts';
import { CURVED_GRAZE, GRAZE, NOISE } from '../scales.ts';
import { MEETS_WALL, NOTHING } from '../state/forecast.ts';
import { Mover } from '../state/leg.ts';
import { CURVING, FREE, IN_ISLAND, isRiding } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { pieceOf } from '../walls/pieces.ts';
import type { Wall } from '../walls/wall.ts';
import { follow } from './meeting.ts';
import { OneWallSearch } from './one-wall.ts';
import { Soonest } from './soonest.ts';

/** Finds the first of all the walls that a ball meets, enters or leaves. */
export class WallSearch implements Visitor {
  private readonly state: WorldState;
  private readonly one: OneWallSearch;
  private readonly openGround: OpenGround;
  private readonly corridor = new Corridor();
  /** Walls with trees of their own wait until the search of the world's tree is over. */
  private readonly outlines: number[] = [];
  private slot = 0;
  private ball = new Mover();
  private soonest = new Soonest();

  constructor(state: WorldState, survey: Survey) {
    this.state = state;
    this.openGround = new OpenGround(state, survey);
    this.one = new OneWallSearch(state, survey);
  }

  offer(slot: number, ball: Mover, soonest: Soonest): void {
    const { state, corridor, outlines } = this;
    const { walls } = state;
    const { passing } = state.balls.body(slot);
    const isOpen = this.openGround.holds(slot);
    if (isOpen && walls.loose.length === 0 && passing.length === 0) return;
    this.slot = slot;
    this.ball = ball;
    this.soonest = soonest;
    const speed = Math.abs(ball.vx) + Math.abs(ball.vy);
    const moment = timeToRise(4 * ONE_MOMENT * ball.radius, speed, state.pull);
    this.one.meeting.moment = moment === Infinity ? 0 : moment;
    follow(corridor, ball, soonest.after + this.one.meeting.moment);

    if (!isOpen) walls.searchFiled(corridor, this);
    walls.searchLoose(corridor, this);
    while (outlines.length > 0) this.search(outlines.pop() as number, false);
    for (let i = 0; i < passing.length; i++) this.search(passing[i] as number, true);
  }

  visit(slot: number): void {
    const wall = this.state.walls.at(slot);
    const body = this.state.balls.body(this.slot);
    if (wall.ignores(body.given) || (body.passing.length > 0 && body.passing.includes(slot)))
      return;
    if (wall.pieces.chain) this.outlines.push(slot);
    else this.search(slot, false);
  }

  private search(slot: number, isPassing: boolean): void {
    const { one, soonest, corridor } = this;
    const { meeting } = one;
    this.allowForMode(slot, this.state.walls.at(slot));
    one.find(this.ball, slot, isPassing, corridor.until);
    const { kind, after, moment } = meeting;
    if (kind === NOTHING) return;
    if (soonest.offer(after, kind === MEETS_WALL ? after - moment : Infinity)) {
      soonest.kind = kind;
      soonest.other = slot;
      soonest.detail = meeting.feature;
      corridor.until = after + moment;
    }
    soonest.note(meeting.runnerUp - moment);
  }

  /** A ball that is d deep in a floor comes at its next joint at an angle of √(2d / r). */
  private allowForMode(slot: number, wall: Wall): void {
    const { balls, walls, ticker } = this.state;
    const { meeting } = this.one;
    const { flight } = meeting;
    const body = balls.body(this.slot);
    const mode = balls.mode(this.slot);
    let depth = mode === CURVING ? CURVED_GRAZE : GRAZE;
    if (mode === IN_ISLAND) depth = slopOf(wall.restitution ?? body.material.restitution);
    flight.graze = depth * this.ball.radius;
    flight.glancing = mode === FREE ? NOISE : Math.sqrt(3 * depth);
    const pace = mode === IN_ISLAND ? this.ball.radius / ticker.step : 0;
    flight.creeping = pace * creepingOf(ticker);
    flight.slow = Math.max(pace * depth, flight.creeping);
    meeting.ridden = isRiding(mode) && body.wall === slot ? pieceOf(body.feature) : -1;
    meeting.roundsCorner =
      mode === CURVING && walls.at(body.wall).pieces.feature(body.feature).isEnd;
  }
}
