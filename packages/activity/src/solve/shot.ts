import { vec, type Scene, type SceneBall, type Vec } from '@carom/core';
import { ACTIVITY_DEFAULTS } from '../format/limits.ts';
import { ballIndex, isSame, withId } from '../format/things.ts';
import type { GoalAsk } from '../format/types.ts';
import { viewOf } from '../format/view.ts';
import type { Budget } from './budget.ts';
import { Run, type Meeting } from './run.ts';
import { startsOverlapped } from './start.ts';

/** Why a shot fails: it starts inside something, misses, skips a `via`, or bounces too often first. */
export type Miss = 'overlap' | 'missed' | 'via' | 'bounces';

/** How a shot ends, and when. */
export interface Shot {
  readonly time: number;
  readonly miss?: Miss;
}

/** The scene of a goal, with the ball set off as a response says. */
export function withShot(scene: Scene, { ball, drag }: GoalAsk, response: Vec): Scene {
  const index = ballIndex(scene, ball);
  const changed = (one: SceneBall): SceneBall => {
    if (drag === 'position') return { ...one, center: response };
    const length = vec.length(response);
    const keepsSpeed = drag === 'direction' && length > 0;
    return {
      ...one,
      velocity: keepsSpeed ? vec.scale(response, vec.length(one.velocity) / length) : response,
    };
  };
  return { ...scene, balls: scene.balls.map((one, at) => (at === index ? changed(one) : one)) };
}

function endOf(scene: Scene, ask: GoalAsk, meetings: readonly Meeting[]): Shot | undefined {
  const { maxBounces = ACTIVITY_DEFAULTS.maxBounces } = ask;
  const [target, ...via] = [ask.target, ...(ask.via ?? [])].map((id) => withId(scene, id));
  let bounces = 0;
  for (const { time, thing, impact } of meetings) {
    if (via.length > 0 && isSame(thing, via[0])) via.shift();
    else if (isSame(thing, target)) return via.length === 0 ? { time } : { time, miss: 'via' };
    if (impact && ++bounces > maxBounces) return { time, miss: 'bounces' };
  }
  return undefined;
}

/** When a shot that misses has nothing more to show: it has stopped, or had time to cross the picture. */
function lastSeen(scene: Scene, { velocity }: SceneBall, run: Run): number {
  const { width, height } = viewOf(scene);
  const crossing = Math.hypot(width, height) / vec.length(velocity);
  return run.restTime ?? Math.min(run.time, (run.meetings.at(-1)?.time ?? 0) + crossing);
}

/** Runs a goal's scene as it stands. */
export function shoot(scene: Scene, ask: GoalAsk, budget: Budget): Shot {
  const { seconds = ACTIVITY_DEFAULTS.seconds } = ask;
  const index = ballIndex(scene, ask.ball);
  if (ask.drag === 'position' && startsOverlapped(scene, scene.balls.slice(index, index + 1))) {
    return { time: 0, miss: 'overlap' };
  }
  const run = new Run(scene, index, budget);
  run.advanceTo(seconds, () => !!endOf(scene, ask, run.meetings) || !run.ball);
  const end = endOf(scene, ask, run.meetings) ?? {
    time: lastSeen(scene, scene.balls[index] as SceneBall, run),
    miss: 'missed',
  };
  // To put the ball straight into its target is no shot.
  return end.time === 0 && !end.miss ? { time: 0, miss: 'overlap' } : end;
}
