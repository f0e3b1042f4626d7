import type { StraightPath } from '../paths/straight.ts';
import type { FeatureName } from '../types.ts';
import type { Candidate, Mark, Step, StepKind, StepValues, Verdict } from './types.ts';
import { QUESTIONS, type Question, type Working } from './working.ts';

/** One obstacle's share of an explanation. */
export interface Chapter {
  readonly steps: Step[];
  readonly candidates: Candidate[];
}

export const MEASURED: Verdict = { verdict: 'continue', reason: 'measured' };

/** Where a step belongs. */
export interface Address {
  readonly index: number | null;
  readonly feature: FeatureName | null;
}

export function step<Kind extends StepKind>(
  kind: Kind,
  { index, feature }: Address,
  verdict: Verdict,
  values: StepValues[Kind],
  marks: Mark[],
): Step {
  const id = [index === null ? null : `obstacles.${index}`, feature, kind]
    .filter(Boolean)
    .join('.');
  // The compiler cannot follow `Kind` into the union, though the parameters tie the two together.
  return { id, kind, index, feature, ...verdict, values, marks } as Step;
}

/** For a step that only measures, which it cannot do along a move of no length. */
export function measuredIfMoving(path: StraightPath): Verdict {
  return path.length === 0 ? { verdict: 'skipped', reason: 'no-motion' } : MEASURED;
}

/** What a step that asks the questions from `first` to `last` says of a feature. */
export function verdictOf(working: Working, first: Question, last: Question = first): Verdict {
  const { outcome, settledAt } = working;
  const settled = settledAt === null ? -1 : QUESTIONS.indexOf(settledAt);
  if (outcome.verdict === 'rejected' && settled < QUESTIONS.indexOf(first)) {
    return { verdict: 'skipped', reason: outcome.reason };
  }
  if (settled <= QUESTIONS.indexOf(last)) return outcome;
  const isOverlapping = last === 'range' && working.isOverlapping;
  return { verdict: 'continue', reason: isOverlapping ? 'overlapping' : 'passed' };
}
