import { EXERCISE_TEXTS } from '../words/exercise/index.ts';
import { readNumber, type NumberReading } from '../words/read-number.ts';
import { wordsFrom } from '../words/words.ts';
import { checkExercise } from './check.ts';
import type { ExerciseProps, Judgement, NumberExerciseProps } from './types.ts';

const DEFAULT_SHARE = 0.01;
// Lets 0.34 be within 0.01 of 0.33, which in doubles it is not.
const ROUNDING = 1 + 1e-9;

function isNear({ tolerance }: NumberExerciseProps, given: number, value: number): boolean {
  return Math.abs(given - value) <= (tolerance ?? Math.abs(value) * DEFAULT_SHARE) * ROUNDING;
}

/** A typed answer as a number, or why it is none. */
export function readAnswer(
  exercise: NumberExerciseProps,
  text: string,
):
  NumberReading | { readonly value?: undefined; readonly problem: 'comma'; readonly text: string } {
  const { unit, answer } = exercise;
  const { decimalSign } = wordsFrom(EXERCISE_TEXTS, exercise).messages;
  const reading = readNumber(text, { unit, decimalSign });
  const { value: other } = readNumber(text, { unit, decimalSign: ',' });
  // One who writes 1,200 for 1.2 is not wrong, and one who means 1200 is not right. So ask.
  const twofold =
    text.normalize('NFKC').includes(',') && other !== undefined && other !== reading.value;
  return twofold &&
    isNear(exercise, other, answer) &&
    !isNear(exercise, reading.value ?? NaN, answer)
    ? { problem: 'comma', text: text.trim() }
    : reading;
}

function judgeNumber(exercise: NumberExerciseProps, given: number): Judgement {
  if (!Number.isFinite(given)) return { verdict: 'unreadable' };
  if (isNear(exercise, given, exercise.answer)) return { verdict: 'right' };
  const mistake = exercise.mistakes?.find(({ value }) => isNear(exercise, given, value));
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
    const number = typeof given === 'string' ? readAnswer(exercise, given).value : given;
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
