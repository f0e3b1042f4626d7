import { ASLEEP } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';

/** In units of √(gr): the speed below which a ball is still. */
const STILL = 0.01;
/** Islands are checked every so many ticks, and sleep once all their balls have been still for two such. */
const WINDOW = 16;
/** An island that gains this much speed in a window, which lasts √(r/g), is on a slope of 0.006°. */
const SPEEDING_UP = 1e-4;
/** The solver leaves a large island trembling, so that is allowed up to this many times more. */
const MOST_NOISE = 10;

/** Notes the balls that are too quick to sleep, and says whether there are any. */
export function noteQuick(state: WorldState, { slots }: Island, members: Members): boolean {
  const { pull, table, balls, ticker } = state;
  const { vx, vy, spin, rollX, rollY, isGripped } = members;
  const rolls = table?.rolling !== undefined;
  let hasAny = false;
  for (const slot of slots) {
    const radius = members.radius[slot] as number;
    const rim = isGripped[slot] === 1 || table ? (spin[slot] as number) * radius : 0;
    const roll = rolls ? (rollX[slot] as number) ** 2 + (rollY[slot] as number) ** 2 : 0;
    const speed2 = (vx[slot] as number) ** 2 + (vy[slot] as number) ** 2 + rim * rim + roll;
    if (speed2 < STILL * STILL * pull * radius) continue;
    balls.membership(slot).quickAt = ticker.count;
    hasAny = true;
  }
  return hasAny;
}

/** Puts an island to sleep if it is still and not about to move. Its legs are still to be written. */
export function trySleep(state: WorldState, island: Island, members: Members): boolean {
  const { ticker, balls, table } = state;
  if (ticker.count % WINDOW !== 0 || !isSettled(state, island, members)) return false;
  const { slots } = island;
  slots.forEach((slot, index) => {
    members.vx[slot] = members.vy[slot] = members.owed[slot] = 0;
    if (members.isGripped[slot] === 1 || table) members.spin[slot] = 0;
    if (table?.rolling !== undefined) members.rollX[slot] = members.rollY[slot] = 0;
    balls.membership(slot).nextAsleep = slots[(index + 1) % slots.length] as number;
    balls.modes[slot] = ASLEEP;
  });
  return true;
}

function isSettled(state: WorldState, { slots, isDriven }: Island, members: Members): boolean {
  const { ticker, balls, pull } = state;
  let isStill = !isDriven;
  let isOld = false;
  let gainX = 0;
  let gainY = 0;
  let allowed = 0;
  for (const slot of slots) {
    const ball = balls.membership(slot);
    const mass = 1 / (members.inverseMass[slot] as number);
    isStill &&= ticker.count - ball.quickAt >= 2 * WINDOW;
    isOld ||= ticker.count - ball.joinedAt >= 2 * WINDOW;
    gainX += mass * ((members.vx[slot] as number) - ball.checkedVx);
    gainY += mass * ((members.vy[slot] as number) - ball.checkedVy);
    allowed += mass * SPEEDING_UP * Math.sqrt(pull * (members.radius[slot] as number));
    ball.checkedVx = members.vx[slot] as number;
    ball.checkedVy = members.vy[slot] as number;
  }
  const noise = Math.min(Math.sqrt(slots.length), MOST_NOISE);
  return isStill && isOld && Math.abs(gainX) + Math.abs(gainY) <= noise * allowed;
}
