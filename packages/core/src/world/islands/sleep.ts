import { ASLEEP } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import type { Island, Member } from './island.ts';

/** In units of √(gr): the speed below which a ball is still. */
const STILL = 0.01;
/** Islands are checked every so many ticks, and sleep once all their balls have been still for two such. */
const WINDOW = 16;
/** An island that gains this much speed in a window, which lasts √(r/g), is on a slope of 0.006°. */
const SPEEDING_UP = 1e-4;
/** The solver leaves a large island trembling, so that is allowed up to this many times more. */
const MOST_NOISE = 10;

export function isQuick({ pull, table }: WorldState, ball: Member): boolean {
  const rim = ball.isGripped || table ? ball.spin * ball.radius : 0;
  const roll = table?.rolling === undefined ? 0 : ball.rollX ** 2 + ball.rollY ** 2;
  return ball.vx ** 2 + ball.vy ** 2 + rim * rim + roll >= STILL * STILL * pull * ball.radius;
}

/** Puts an island to sleep if it is still and not about to move. Its legs are still to be written. */
export function trySleep(state: WorldState, { members, isDriven }: Island): boolean {
  const { ticker, balls, pull, table } = state;
  if (ticker.count % WINDOW !== 0) return false;
  let isStill = !isDriven;
  let isOld = false;
  let gainX = 0;
  let gainY = 0;
  let allowed = 0;
  for (const { body, vx, vy, radius } of members) {
    isStill &&= ticker.count - body.quickAt >= 2 * WINDOW;
    isOld ||= ticker.count - body.joinedAt >= 2 * WINDOW;
    gainX += (vx - body.checkedVx) / body.material.inverseMass;
    gainY += (vy - body.checkedVy) / body.material.inverseMass;
    allowed += (SPEEDING_UP * Math.sqrt(pull * radius)) / body.material.inverseMass;
    body.checkedVx = vx;
    body.checkedVy = vy;
  }
  const noise = Math.min(Math.sqrt(members.length), MOST_NOISE);
  if (!isStill || !isOld || Math.abs(gainX) + Math.abs(gainY) > noise * allowed) return false;

  members.forEach((ball, index) => {
    ball.vx = ball.vy = ball.body.owed = 0;
    if (ball.isGripped || table) ball.spin = 0;
    if (table?.rolling !== undefined) ball.rollX = ball.rollY = 0;
    ball.body.nextAsleep = (members[(index + 1) % members.length] as Member).slot;
    balls.modes[ball.slot] = ASLEEP;
  });
  return true;
}
