import type { ExerciseProps } from '@carom/react';
import type { Language, Lesson } from '../../config/course.ts';
import { type Catalogue, wordsIn } from './catalogue.ts';

export type LessonExercise = (language: Language) => ExerciseProps;

/** Gives each exercise its id. Readers' progress is stored under it, so a name must not change. */
export function exercisesOf<Texts>(
  lesson: Lesson,
  all: Catalogue<{ readonly exercises: Texts }>,
  makers: Readonly<Record<string, (texts: Texts) => ExerciseProps>>,
): Readonly<Record<string, LessonExercise>> {
  return Object.fromEntries(
    Object.entries(makers).map(([name, make]): [string, LessonExercise] => [
      name,
      (language) => ({ ...make(wordsIn(language, all).exercises), id: `${lesson}/${name}` }),
    ]),
  );
}
