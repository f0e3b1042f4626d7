import {
  type SceneBall,
  type Shape,
  sweep,
  sweepPair,
  type Vec,
  vec,
} from '@carom/core';
import { bounceBalls, bounceOffWall } from '../bouncing/bounce.ts';

export type Body = SceneBall & { center: Vec; velocity: Vec };
type Forecast = { t: number; bounce: () => void };

/** The earliest contact, with t as a fraction of `seconds`. */
function nextEvent(
  balls: Body[],
  walls: Shape[],
  seconds: number,
): Forecast | null {
  let next: Forecast | null = null;
  const offer = (t: number, bounce: () => void): void => {
    if (!next || t < next.t) next = { t, bounce };
  };
  const move = (ball: Body): Vec => vec.scale(ball.velocity, seconds);

  for (const [index, a] of balls.entries()) {
    const hit = sweep(a, move(a), walls);
    if (hit) {
      offer(hit.t, () => {
        a.velocity = bounceOffWall(a.velocity, hit.contacts[0].normal, 1);
      });
    }
    for (const b of balls.slice(index + 1)) {
      const meeting = sweepPair(a, move(a), b, move(b));
      if (!meeting) continue;
      offer(meeting.t, () => {
        [a.velocity, b.velocity] = bounceBalls(a, b, 1);
      });
    }
  }
  return next;
}

/** Moves the balls on by `seconds`. Returns the time not yet used. */
export function advance(
  balls: Body[],
  walls: Shape[],
  seconds: number,
): number {
  for (let budget = 10_000; budget > 0 && seconds > 0; budget--) {
    const event = nextEvent(balls, walls, seconds);
    const wait = (event?.t ?? 1) * seconds;
    for (const ball of balls) {
      ball.center = vec.addScaled(ball.center, ball.velocity, wait);
    }
    event?.bounce();
    seconds -= wait;
  }
  return seconds;
}
