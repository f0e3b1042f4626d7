import { ONE_MOMENT, TOUCH } from '../../math/touch.ts';
import { StraightPath } from '../../paths/straight.ts';
import { CircleCollider } from '../../shapes/circle.ts';
import { setTolerance } from '../../sweep/blocking.ts';
import type { Neighbourhood } from '../grid/neighbourhood.ts';
import { ROW } from '../state/balls.ts';
import { MEETS_BALL } from '../state/forecast.ts';
import { Mover } from '../state/mover.ts';
import type { Stage } from '../state/stage.ts';
import { Touch } from '../touch.ts';
import type { Soonest } from './soonest.ts';

// Both balls fall alike, so seen from one of them the other moves in a straight line.

const path = new StraightPath();
const disc = new CircleCollider();
const other = new Mover();
const touch = new Touch();

/** Lays the other ball out as a disc, and the first ball's path as seen from it. */
export function facePair(
  ball: Mover,
  second: Mover,
  onto: CircleCollider,
  along: StraightPath,
): void {
  onto.outer.x = second.x;
  onto.outer.y = second.y;
  onto.outer.radius = second.radius;
  onto.magnitude = Math.abs(second.x) + Math.abs(second.y) + second.radius;
  along.x0 = ball.x;
  along.y0 = ball.y;
  along.radius = ball.radius;
  along.vx = ball.vx - second.vx;
  along.vy = ball.vy - second.vy;
  along.aim();
  setTolerance(along, onto);
}

function offerPair(stage: Stage, ball: Mover, index: number, soonest: Soonest): void {
  stage.balls.read(index, stage.now, other);
  facePair(ball, other, disc, path);
  const speed = path.length;
  const moment = (2 * ONE_MOMENT * (ball.radius + other.radius)) / speed;
  path.length = Infinity;
  if (speed === 0 || !path.firstStretch(disc.outer)) return;
  if (path.from / speed - moment > soonest.after) return;

  path.at = path.from;
  path.place();
  disc.outer.measure(path);
  touch.ofBalls(path, ball, other, stage.resting.gravity);
  // An approach below the last digit of the velocities is one that no impulse could change.
  if (touch.closing <= TOUCH * touch.speeds) return;
  const isFast = stage.resting.isFast(touch);
  path.radius -= touch.skin;
  if (!isFast && !path.firstStretch(disc.outer)) return;

  const after = path.from / speed;
  if (!soonest.offer(after, after - moment)) return;
  soonest.kind = MEETS_BALL;
  soonest.other = index;
  soonest.isFast = isFast;
}

/** Offers the ball's meetings with its neighbours. */
export function offerPairs(stage: Stage, ball: Mover, near: Neighbourhood, soonest: Soonest): void {
  const { rows, gx, gy } = stage.balls;
  const { now } = stage;
  const { x, y, vx, vy, radius } = ball;
  for (let i = 0; i < near.count; i++) {
    // Most neighbours are moving off, will pass wide or come too late. Only the rest are worth a sweep.
    const index = near.balls[i] as number;
    const row = index * ROW;
    const seconds = now - (rows[row + 4] as number);
    const ux = rows[row + 2] as number;
    const uy = rows[row + 3] as number;
    const dx = (rows[row] as number) + (ux + 0.5 * gx * seconds) * seconds - x;
    const dy = (rows[row + 1] as number) + (uy + 0.5 * gy * seconds) * seconds - y;
    const wx = vx - (ux + gx * seconds);
    const wy = vy - (uy + gy * seconds);
    const towards = dx * wx + dy * wy;
    const wide = dx * wy - dy * wx;
    const reach = 1.001 * (radius + (rows[row + 5] as number));
    const speed2 = wx * wx + wy * wy;
    const reach2 = reach * reach * speed2;
    const short = towards - speed2 * soonest.after;
    const isTooLate = +(short > 0) & +(short * short > reach2 - 0.99 * wide * wide);
    // As numbers the tests make one branch, which the processor can guess.
    const mayMeet = +(towards > 0) & ~(+(wide * wide > reach2) | isTooLate);
    if (mayMeet !== 0 && index !== ball.index) offerPair(stage, ball, index, soonest);
  }
}
