import { readNumber } from '../words/numbers.ts';
import { checkExercise } from './check.ts';
import type { ExerciseProps, Judgement, NumberExerciseProps } from './types.ts';

const DEFAULT_SHARE = 0.01;
// Lets 0.34 be within 0.01 of 0.33, which in doubles it is not.
const ROUNDING = 1 + 1e-9;

function readFraction(text: string): number {
  const [top = '', bottom = '1', ...more] = text.normalize('NFKC').split('/');
  return more.length > 0 ? NaN : readNumber(top) / readNumber(bottom);
}

function judgeNumber(exercise: NumberExerciseProps, given: number): Judgement {
  if (!Number.isFinite(given)) return { verdict: 'unreadable' };
  const isNear = (value: number): boolean =>
    Math.abs(given - value) <= (exercise.tolerance ?? Math.abs(value) * DEFAULT_SHARE) * ROUNDING;
  if (isNear(exercise.answer)) return { verdict: 'right' };
  const mistake = exercise.mistakes?.find(({ value }) => isNear(value));
  return { verdict: 'wrong', hint: mistake?.hint ?? exercise.hint };
}

/**
 * Judges an answer as `Exercise` does, without a browser. `given` is the value of a choice, a
 * number or its text, or what a drag exercise edits. A faulty exercise throws a `CaromError`.
 */
export function judgeExercise<Value>(
  exercise: ExerciseProps<Value>,
  given: NoInfer<Value> | string | number,
): Judgement {
  checkExercise(exercise);
  if (exercise.kind === 'number') {
    const number = typeof given === 'string' ? readFraction(given) : given;
    return judgeNumber(exercise, typeof number === 'number' ? number : NaN);
  }
  if (exercise.kind === 'predict') {
    const choice = exercise.choices.find(({ value }) => value === given);
    if (!choice) return { verdict: 'unreadable' };
    if (choice.value === exercise.answer) return { verdict: 'right' };
    return { verdict: 'wrong', hint: choice.hint };
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only the caller knows a drag's value
  const outcome = exercise.judge(given as Value);
  return outcome === true ? { verdict: 'right' } : { verdict: 'wrong', hint: outcome || undefined };
}
