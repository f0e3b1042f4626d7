import type { Survey } from '../contacts/survey.ts';
import { Touch } from '../contacts/touch.ts';
import { Neighbourhood } from '../grid/neighbourhood.ts';
import type { Reader } from '../motion/reader.ts';
import { SLOP, TOUCHING } from '../scales.ts';
import { Leg } from '../state/leg.ts';
import { ASLEEP, IN_ISLAND } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { ACROSS_WALL, MARGIN, SUNK } from './aim.ts';
import { slopOf } from './approach.ts';
import type { Members } from './members.ts';
import { recallsWall } from './memory.ts';
import { joinIsland } from './joining.ts';

/** The first step of a tick: reads the islands' balls, lists their neighbours, and takes in those that touch. */
export class Neighbours {
  /** For each ball of the ticker in turn, the slots of its neighbours and then −1. */
  list: Int32Array = new Int32Array(64);
  private count = 0;
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly reader: Reader;
  private readonly members: Members;
  private readonly near = new Neighbourhood();
  private readonly ball = new Leg();
  private readonly stranger = new Leg();
  private readonly touch = new Touch(this.ball);

  constructor(state: WorldState, survey: Survey, reader: Reader, members: Members) {
    this.state = state;
    this.survey = survey;
    this.reader = reader;
    this.members = members;
  }

  find(): void {
    const { state, members, ball, near } = this;
    members.reserve(state.balls.modes.length);
    this.count = 0;
    // The ticker's list grows as neighbours are taken in.
    for (const slot of state.ticker.members) {
      members.load(state, this.reader.read(slot, state.now, ball));
      near.find(state, slot, ball);
      state.progress.forecasts++;
      state.progress.neighbours += near.count;
      if (near.rangeX !== Infinity) members.mayMeetBall[slot] = 1;
      this.addNear(slot);
    }
  }

  /** A pair within the islands is listed once, under its lesser slot. */
  private addNear(slot: number): void {
    const { near } = this;
    const { modes } = this.state.balls;
    if (this.list.length <= this.count + near.count) {
      const shorter = this.list;
      (this.list = new Int32Array(2 * (this.count + near.count + 1))).set(shorter);
    }
    const { list } = this;
    let { count } = this;
    for (let i = 0; i < near.count; i++) {
      const other = near.balls[i] as number;
      if (modes[other] !== IN_ISLAND) this.meet(other);
      list[count] = other;
      count += +(other > slot) | +(modes[other] !== IN_ISLAND);
    }
    list[count] = -1;
    this.count = count + 1;
  }

  /** A neighbour that touches slowly joins. Where nothing is lossy, only a contact that lasts may. */
  private meet(slot: number): void {
    const { state, ball, stranger, touch } = this;
    const { balls, ticker, now } = state;
    balls.readPathAt(slot, now, stranger);
    const reach = ball.radius + stranger.radius + MARGIN * Math.min(ball.radius, stranger.radius);
    const isFar = (stranger.x - ball.x) ** 2 + (stranger.y - ball.y) ** 2 > reach * reach;
    if (isFar || balls.passThrough(ball.slot, slot)) return;

    this.survey.gauge.ofBalls(ball, this.reader.read(slot, now, stranger), touch);
    const { gap, closing, radius, restitution } = touch;
    const membership = balls.membership(ball.slot);
    const isShallow = gap > -ACROSS_WALL * radius;
    if (isShallow && recallsWall(membership.contacts, touch.nx, touch.ny)) return;
    const isSunk = membership.isSunk || gap <= -SUNK * radius;
    const isStrict = restitution === 1 && !isSunk;
    const isSlow = Math.abs(closing) * ticker.step < 2 * (isStrict ? slopOf(1) : SLOP) * radius;
    const isWelcome = !isStrict || balls.mode(slot) === ASLEEP;
    if (isSlow && isWelcome && gap - closing * ticker.step < TOUCHING * radius)
      joinIsland(state, stranger);
  }
}
