import { owedAt } from '../motion/energy.ts';
import { ROW } from '../state/balls.ts';
import type { Leg } from '../state/leg.ts';
import { Membership } from '../state/membership.ts';
import { ASLEEP, FREE, IN_ISLAND } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';

/** h, for balls of this radius and speed: gravity moves them r/512 in it, and their speed r/4 at most. */
function tickFor({ pull, now, ticker }: WorldState, radius: number, speed: number): number {
  const step = Math.min(Math.sqrt(radius / pull) / 16, radius / (4 * speed));
  return step === Infinity ? ticker.step || 1 : Math.max(step, 4 * Number.EPSILON * now);
}

/** The smallest ball sets the pace, unless it is a speck among large ones. */
export function chooseStep(state: WorldState): number {
  const { balls, ticker } = state;
  let least = Infinity;
  let radii = 0;
  let squares = 0;
  for (const slot of ticker.members) {
    least = Math.min(least, balls.radius(slot));
    radii += balls.radius(slot);
    squares +=
      (balls.paths[ROW * slot + 2] as number) ** 2 + (balls.paths[ROW * slot + 3] as number) ** 2;
  }
  const count = ticker.members.length;
  return tickFor(state, Math.max(least, radii / count / 4), Math.sqrt(squares / count));
}

/** Makes sure of a tick, and of one before a ball of this speed has gone its radius. */
function schedule(state: WorldState, radius: number, speed: number): void {
  const { ticker, now } = state;
  if (ticker.next === Infinity) {
    ticker.step = tickFor(state, radius, speed);
    ticker.next = now;
  } else if (speed * (ticker.next - now) > radius) {
    ticker.step = Math.min(ticker.step, tickFor(state, radius, speed));
    ticker.next = Math.min(ticker.next, now + ticker.step);
  }
}

/** Wakes the whole island of a ball, if it sleeps. Their legs and forecasts hold until the next tick. */
export function wake(state: WorldState, slot: number): void {
  const { balls, ticker } = state;
  for (let next = slot; balls.mode(next) === ASLEEP; next = balls.membership(next).nextAsleep) {
    schedule(state, balls.radius(next), 0);
    const membership = balls.membership(next);
    membership.pulledUntil = ticker.next - ticker.step / 2;
    membership.joinedAt = ticker.count;
    balls.modes[next] = IN_ISLAND;
    ticker.members.push(next);
  }
}

/** Writes a ball's leg as a straight one in an island, which it joins if it is not in one. */
export function joinIsland(state: WorldState, leg: Leg): void {
  const { balls, ticker, now } = state;
  const { slot, body } = leg;
  schedule(state, leg.radius, Math.sqrt(leg.vx * leg.vx + leg.vy * leg.vy));
  wake(state, slot);
  if (balls.mode(slot) === IN_ISLAND) {
    body.owed = owedAt(state, slot, now);
  } else {
    const membership = (body.membership = new Membership());
    membership.pulledUntil = now;
    membership.joinedAt = membership.quickAt = ticker.count;
    balls.modes[slot] = IN_ISLAND;
    ticker.members.push(slot);
  }
  leg.coast();
  balls.write(leg, now);
}

/** For a ball that an edit replaces or removes. What it held up is woken. */
export function leaveIsland(state: WorldState, slot: number): void {
  const { balls, ticker } = state;
  wake(state, slot);
  if (balls.mode(slot) === IN_ISLAND) ticker.members.splice(ticker.members.indexOf(slot), 1);
  balls.modes[slot] = FREE;
}
