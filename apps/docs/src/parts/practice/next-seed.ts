import type { NumberExerciseProps } from '@carom/react';
import type { LessonExercise } from './exercises.ts';

const MOST_TRIES = 100;

const areApart = (a: number, b: number): boolean =>
  Math.abs(a - b) > 0.03 * Math.max(Math.abs(a), Math.abs(b));

/** No slip may lead to the answer, or to another slip's number: its hint would be false. */
function isFair({ answer, mistakes = [] }: NumberExerciseProps): boolean {
  const all = [answer, ...mistakes.map(({ value }) => value)];
  return answer !== 0 && all.every((a, index) => all.slice(index + 1).every((b) => areApart(a, b)));
}

/** The next seed that gives a number exercise fair numbers and a new answer. */
export function nextSeed(of: LessonExercise, seed: number): number {
  const last = of('en', seed).answer;
  for (let next = seed + 1; next <= seed + MOST_TRIES; next++) {
    const exercise = of('en', next);
    if (exercise.kind === 'number' && isFair(exercise) && areApart(exercise.answer, Number(last)))
      return next;
  }
  return 0;
}
