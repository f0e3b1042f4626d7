import { timeToRise } from '../../math/quadratic.ts';
import type { Survey } from '../contacts/survey.ts';
import { Neighbourhood } from '../grid/neighbourhood.ts';
import {
  CROSSING,
  ENTERS,
  LEG_ENDS,
  LOOK_AGAIN,
  MAY_LEAVE,
  MEETS_BALL,
  MEETS_WALL,
  NEARS_CONTACT,
  NOTHING,
} from '../state/forecast.ts';
import { Mover } from '../state/leg.ts';
import { CURVING, FREE, IN_ISLAND, isJoined } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { siftJoined } from './joined.ts';
import { NEARLY } from './one-wall.ts';
import { PairSearch } from './pairs.ts';
import { Soonest } from './soonest.ts';
import { WallSearch } from './walls.ts';

/**
 * Forecasts a ball's next event. Keeping only the earliest is enough: whatever happens to the ball
 * before a later one, even the news that this one is stale, makes it look at everything again.
 */
export class Predictor {
  private readonly state: WorldState;
  private readonly pairs: PairSearch;
  private readonly walls: WallSearch;
  private readonly near = new Neighbourhood();
  private readonly ball = new Mover();
  private readonly soonest = new Soonest();

  constructor(state: WorldState, survey: Survey) {
    this.state = state;
    this.pairs = new PairSearch(state);
    this.walls = new WallSearch(state, survey);
  }

  /** A tick can tell that its ball meets no other, or no wall, unless that other forecasts it. */
  predict(slot: number, mayMeetBall: boolean = true, mayMeetWall: boolean = true): void {
    const { state, ball, near, soonest } = this;
    const { balls, now, progress } = state;
    const age = now - balls.legStart(slot);
    balls.readPath(slot, age, ball);
    const isClear = !mayMeetBall && !mayMeetWall && balls.body(slot).kind === NOTHING;
    if (isClear && state.grid.keeps(slot, ball, state.ticker.next - now)) return;
    if (mayMeetBall) near.find(state, slot, ball);
    else near.skip(state, ball);
    progress.forecasts++;
    progress.neighbours += near.count;

    soonest.reset();
    const mode = balls.mode(slot);
    const struck = mayMeetBall && isJoined(mode) ? siftJoined(state, slot, ball, near) : -1;
    if (struck >= 0) {
      soonest.offer(0, 0);
      soonest.kind = MEETS_BALL;
      soonest.other = struck;
    } else {
      // A tick forecasts its balls anew, so they need look no further, and need no event for that.
      if (mode === IN_ISLAND) soonest.offer(state.ticker.next - now, Infinity);
      else if (mode !== FREE || state.table) this.offerEnd(slot, age);
      this.offerCell(slot);
      if (near.count > 0) this.pairs.offer(slot, ball, near, soonest);
      if (mayMeetWall) this.walls.offer(slot, ball, soonest);
    }

    const { kind } = soonest;
    if (kind === MEETS_BALL) soonest.detail = balls.leg(soonest.other);
    if (kind === MEETS_BALL || kind === MEETS_WALL || kind === ENTERS || kind === MAY_LEAVE) {
      this.stopShortOnCurves(slot);
    }
    soonest.flight =
      soonest.kind === LEG_ENDS
        ? Math.min(age + soonest.after, balls.duration(slot))
        : age + soonest.after;
    balls.body(slot).copy(soonest);
    state.queue.set(slot, kind === NOTHING ? Infinity : now + soonest.after);
  }

  private offerEnd(slot: number, age: number): void {
    const after = Math.max(this.state.balls.duration(slot) - age, 0);
    if (this.soonest.offer(after, Infinity)) this.soonest.kind = LEG_ENDS;
  }

  private offerCell(slot: number): void {
    const { near, soonest } = this;
    const { grid } = this.state;
    const { seen } = near;
    grid.findExit(slot, seen);
    if (soonest.offer(grid.wait, Infinity)) {
      soonest.kind = CROSSING;
      soonest.detail = grid.side;
    }
    if (near.rangeX === Infinity) return;
    const after = Math.min(
      timeToRise(near.rangeX, Math.abs(seen.vx), Math.abs(seen.ax)),
      timeToRise(near.rangeY, Math.abs(seen.vy), Math.abs(seen.ay)),
    );
    if (soonest.offer(after, Infinity)) soonest.kind = LOOK_AGAIN;
  }

  /** A parabola's error grows as the cube of its age, so a fresh one near the contact is exact. */
  private stopShortOnCurves(slot: number): void {
    const { soonest } = this;
    let stale = this.isRoughAtEvent(slot) ? slot : -1;
    if (stale < 0 && soonest.kind === MEETS_BALL && this.isRoughAtEvent(soonest.other))
      stale = soonest.other;
    if (stale < 0) return;
    soonest.kind = NEARS_CONTACT;
    soonest.other = stale;
    soonest.detail = this.state.balls.leg(stale);
    soonest.after *= NEARLY;
  }

  private isRoughAtEvent(slot: number): boolean {
    const { balls, now } = this.state;
    if (balls.mode(slot) !== CURVING) return false;
    return now - balls.legStart(slot) + this.soonest.after > balls.body(slot).exactFor;
  }
}
