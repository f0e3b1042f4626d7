import type { ExerciseProps } from '@carom/react';
import type { Language, Lesson } from '../../config/course.ts';

/** Gives the page's half of a table of words. The Chinese half must have every key of the English. */
export type PickWords = <Words>(table: { en: Words; zh: NoInfer<Words> }) => Words;

export type LessonExercise = (language: Language) => ExerciseProps;

/** Gives each exercise its id. Readers' progress is stored under it, so a name must not change. */
export function exercisesOf(
  lesson: Lesson,
  makers: Readonly<Record<string, (pick: PickWords) => ExerciseProps>>,
): Readonly<Record<string, LessonExercise>> {
  return Object.fromEntries(
    Object.entries(makers).map(([name, make]): [string, LessonExercise] => [
      name,
      (language) => ({ ...make((table) => table[language]), id: `${lesson}/${name}` }),
    ]),
  );
}
