import { vec, type Scene, type SceneBall } from '@carom/core';
import { ACTIVITY_DEFAULTS, ACTIVITY_LIMITS } from '../format/limits.ts';
import { ballIndex } from '../format/things.ts';
import type { Subject } from '../format/types.ts';
import { Spoilt } from './flaw.ts';
import type { Budget } from './budget.ts';
import { Run, type Meeting } from './run.ts';

/** The moment that a question is about, beside the start. */
export interface Moment {
  readonly time: number;
  readonly ball: SceneBall;
  readonly balls: readonly SceneBall[];
  readonly start: SceneBall;
  readonly starts: readonly SceneBall[];
  /** The ball's impacts so far. */
  readonly impacts: readonly Meeting[];
  /** The one that was asked about, or else the latest. */
  readonly impact: Meeting | undefined;
}

// The share of a flight's time within which two impacts are too close to tell apart.
const NEAR = 0.01;

function runTo(scene: Scene, subject: Subject, budget: Budget): [Run, Moment] {
  const { when = ACTIVITY_DEFAULTS.when } = subject;
  const index = ballIndex(scene, subject.ball);
  const run = new Run(scene, index, budget);
  let impact: Meeting | undefined;
  if (when === 'rest') {
    run.advanceTo(ACTIVITY_LIMITS.seconds, () => run.isAtRest);
    if (!run.isAtRest) throw new Spoilt('no-rest');
  } else if ('time' in when) {
    run.advanceTo(when.time);
  } else {
    run.advanceTo(ACTIVITY_LIMITS.seconds, () => run.impacts.length >= when.impact || !run.ball);
    impact = run.impacts[when.impact - 1];
    if (!impact) throw new Spoilt('no-impact');
  }
  const { ball, balls, impacts } = run;
  if (!ball) throw new Spoilt('gone');
  const time = when === 'rest' ? (run.restTime ?? 0) : run.time;
  const start = scene.balls[index] as SceneBall;
  return [
    run,
    { time, ball, balls, start, starts: scene.balls, impacts, impact: impact ?? impacts.at(-1) },
  ];
}

export const momentOf = (scene: Scene, subject: Subject, budget: Budget): Moment =>
  runTo(scene, subject, budget)[1];

// Browsers' sines differ in their last bits. A start that differs by as little must end alike.
const NUDGE = 1 + 1e-13;
const STEADY_RADII = 1e-4;

function checkSteady(scene: Scene, subject: Subject, { ball }: Moment, budget: Budget): void {
  const balls = scene.balls.map((one) => ({ ...one, velocity: vec.scale(one.velocity, NUDGE) }));
  const gravity = scene.gravity && vec.scale(scene.gravity, NUDGE);
  const other = momentOf({ ...scene, balls, gravity }, subject, budget).ball;
  if (vec.distance(other.center, ball.center) > STEADY_RADII * ball.radius)
    throw new Spoilt('chaotic');
}

/** As `momentOf`, but spoilt if a student who works to three figures could rightly find another outcome. */
export function clearMomentOf(scene: Scene, subject: Subject, budget: Budget): Moment {
  const { when = ACTIVITY_DEFAULTS.when } = subject;
  const [run, moment] = runTo(scene, subject, budget);
  checkSteady(scene, subject, moment, budget);
  if (when === 'rest') return moment;
  const { time, impacts, impact } = moment;
  if ('time' in when) {
    run.advanceTo(time * (1 + NEAR));
    if (run.impacts.some((one) => Math.abs(one.time - time) < NEAR * time)) throw new Spoilt('tie');
    return moment;
  }
  // Impacts at exactly one moment have one outcome, so only those just apart are a tie.
  const flightStart = impacts.filter((one) => one.time < time).at(-1)?.time ?? 0;
  const margin = NEAR * (time - flightStart);
  const rival = new Run(scene, ballIndex(scene, subject.ball), budget);
  rival.advanceTo(time - margin);
  const before = rival.impacts.length;
  if (impact) rival.remove(impact.thing);
  rival.advanceTo(time + margin);
  const isAlone = impacts.filter((one) => one.time === time).length === 1;
  const isCrowded = flightStart > (1 - NEAR) * time && when.impact === 2;
  if ((isAlone && rival.impacts.length > before) || isCrowded) throw new Spoilt('tie');
  return moment;
}
