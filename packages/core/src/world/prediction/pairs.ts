import { ONE_MOMENT } from '../../math/touch.ts';
import { CircleCollider } from '../../shapes/circle.ts';
import type { Neighbourhood } from '../grid/neighbourhood.ts';
import { CURVED_GRAZE, GRAZE, NOISE } from '../scales.ts';
import { ROW } from '../state/balls.ts';
import { MEETS_BALL } from '../state/forecast.ts';
import { Mover } from '../state/leg.ts';
import { CURVING, IN_ISLAND } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { Flight } from './flight.ts';
import type { Soonest } from './soonest.ts';

/** A difference below this share of two velocities or accelerations is lost in their last digits. */
const LAST_DIGITS = 1e-12;

/**
 * Finds when a ball meets its neighbours. Seen from one ball, another moves in a straight line if
 * both have the same acceleration, as all do in free flight, and else on a parabola.
 */
export class PairSearch {
  private readonly state: WorldState;
  private readonly flight = new Flight();
  private readonly disc = new CircleCollider();
  private readonly other = new Mover();

  constructor(state: WorldState) {
    this.state = state;
  }

  offer(slot: number, ball: Mover, near: Neighbourhood, soonest: Soonest): void {
    const { paths } = this.state.balls;
    const { now } = this.state;
    const { x, y, vx, vy, ax, ay, radius } = ball;
    for (let i = 0; i < near.count; i++) {
      // Most neighbours are moving off, will pass wide or come too late. Only the rest are worth a sweep.
      const other = near.balls[i] as number;
      const row = other * ROW;
      const seconds = now - (paths[row + 6] as number);
      const ux = paths[row + 2] as number;
      const uy = paths[row + 3] as number;
      const bx = paths[row + 4] as number;
      const by = paths[row + 5] as number;
      const dx = (paths[row] as number) + (ux + 0.5 * bx * seconds) * seconds - x;
      const dy = (paths[row + 1] as number) + (uy + 0.5 * by * seconds) * seconds - y;
      const wx = vx - (ux + bx * seconds);
      const wy = vy - (uy + by * seconds);
      const towards = dx * wx + dy * wy;
      const speed2 = wx * wx + wy * wy;
      const reach = 1.001 * (radius + (paths[row + 7] as number));
      const { after } = soonest;
      if (ax !== bx || ay !== by) {
        // The parabola stays within its sag of the line.
        const sag = 0.5 * (Math.abs(ax - bx) + Math.abs(ay - by)) * after * after;
        const nearest = towards > 0 ? Math.min(towards / speed2, after) : 0;
        const isFar = (dx - wx * nearest) ** 2 + (dy - wy * nearest) ** 2 > (reach + sag) ** 2;
        if (!isFar) this.offerPair(slot, ball, other, soonest);
        continue;
      }
      const wide = dx * wy - dy * wx;
      const reach2 = reach * reach * speed2;
      const short = towards - speed2 * after;
      const isTooLate = +(short > 0) & +(short * short > reach2 - 0.99 * wide * wide);
      // As numbers the tests make one branch, which the processor can guess.
      const mayMeet = +(towards > 0) & ~(+(wide * wide > reach2) | isTooLate);
      if (mayMeet !== 0 && other !== slot) this.offerPair(slot, ball, other, soonest);
    }
  }

  private offerPair(slot: number, ball: Mover, otherSlot: number, soonest: Soonest): void {
    const { state, flight, disc, other } = this;
    const { balls } = state;
    const { start } = flight;
    balls.readPathAt(otherSlot, state.now, other);
    start.x = ball.x;
    start.y = ball.y;
    start.vx = ball.vx - other.vx;
    start.vy = ball.vy - other.vy;
    start.ax = ball.ax - other.ax;
    start.ay = ball.ay - other.ay;
    start.radius = ball.radius;
    if (Math.abs(start.ax) + Math.abs(start.ay) <= LAST_DIGITS * state.pull)
      start.ax = start.ay = 0;

    flight.slow = LAST_DIGITS * (Math.abs(ball.vx) + Math.abs(ball.vy));
    flight.glancing = NOISE;
    flight.graze = GRAZE * Math.min(ball.radius, other.radius);
    let until = soonest.after;
    const otherMode = balls.mode(otherSlot);
    if (otherMode === IN_ISLAND) until = Math.min(until, state.ticker.next - state.now);
    if (otherMode === CURVING || balls.mode(slot) === CURVING)
      flight.graze = CURVED_GRAZE * Math.min(ball.radius, other.radius);

    disc.outer.x = other.x;
    disc.outer.y = other.y;
    disc.outer.radius = other.radius;
    disc.magnitude = Math.abs(other.x) + Math.abs(other.y) + other.radius;
    flight.begin();
    flight.limit(until * (1 + 1e-6));
    if (!flight.meetsDisc(disc)) return;
    const { after } = flight;
    const speed = Math.abs(start.vx + start.ax * after) + Math.abs(start.vy + start.ay * after);
    const touches = after - (3 * ONE_MOMENT * (ball.radius + other.radius)) / speed;
    if (touches > until || balls.passThrough(slot, otherSlot)) return;
    if (!soonest.offer(after, touches)) return;
    soonest.kind = MEETS_BALL;
    soonest.other = otherSlot;
  }
}
