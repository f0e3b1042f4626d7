import { vec, type Scene } from '@carom/core';
import { ACTIVITY_DEFAULTS } from '../format/limits.ts';
import type { Ask, DrawnQuestion, NumberAsk, PlaceAsk } from '../format/types.ts';
import { solveChoice } from './choice.ts';
import { Spoilt } from './flaw.ts';
import { solveGoal } from './goal.ts';
import { measure, scaleOf } from './measures.ts';
import { clearMomentOf } from './moment.ts';
import type { Budget } from './budget.ts';
import { startsOverlapped } from './start.ts';

export type Solution = Pick<DrawnQuestion, 'answer' | 'time'> &
  Partial<Pick<DrawnQuestion, 'options'>>;

// As shares of a measure's scale. An author's own fixed numbers may give a small answer on purpose.
const SMALL_IF_DRAWN = 0.01;
const SMALL_IF_FIXED = 1e-9;

function solveNumber(scene: Scene, ask: NumberAsk, budget: Budget, isDrawn: boolean): Solution {
  const moment = clearMomentOf(scene, ask, budget);
  const small = isDrawn ? SMALL_IF_DRAWN : SMALL_IF_FIXED;
  // A ball that has all but stopped has no direction to speak of.
  const checked = ask.of === 'directionDeg' ? ([ask.of, 'speed'] as const) : [ask.of];
  if (checked.some((of) => Math.abs(measure(of, moment)) <= small * scaleOf(of, moment)))
    throw new Spoilt('zero');
  return { answer: measure(ask.of, moment), time: moment.time };
}

function solvePlace(scene: Scene, ask: PlaceAsk, budget: Budget): Solution {
  const { ball, start, time } = clearMomentOf(scene, ask, budget);
  const { tolerance = ACTIVITY_DEFAULTS.placeTolerance } = ask;
  if (vec.distance(ball.center, start.center) <= tolerance * ball.radius)
    throw new Spoilt('solved');
  return { answer: ball.center, time };
}

/** @throws Spoilt if the scene makes a bad question. */
export function solve(scene: Scene, ask: Ask, budget: Budget, isDrawn: boolean): Solution {
  if (startsOverlapped(scene)) throw new Spoilt('overlap');
  if (ask.kind === 'number') return solveNumber(scene, ask, budget, isDrawn);
  if (ask.kind === 'place') return solvePlace(scene, ask, budget);
  return ask.kind === 'choice' ? solveChoice(scene, ask, budget) : solveGoal(scene, ask, budget);
}
