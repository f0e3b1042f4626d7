import type { Scene } from '@carom/core';
import type { DragExerciseProps, NumberExerciseProps, PredictExerciseProps } from '@carom/react';
import type { Language, Lesson } from '../../../config/course.ts';
import { type Catalogue, wordsIn } from '../catalogue.ts';
import { createDraw } from '../draw.ts';
import type { Player } from '../motion/players.ts';
import { nth } from '../scenes.ts';

/** An exercise, with the scene that the reader may play or open once it is over. */
export type Posed = (PredictExerciseProps | NumberExerciseProps) & {
  readonly scene?: Scene;
  readonly play?: Player;
};

export interface Dragged<Value> extends DragExerciseProps<Value> {
  scene(this: void, value: Value): Scene;
  readonly play?: Player;
}

/** Chooses one of an exercise's numbers. A reader meets the `first` first. */
export type Vary = <Choice>(first: Choice, ...others: Choice[]) => Choice;

/** An exercise in a language. A `seed` above 0 gives a number exercise other numbers. */
export type LessonExercise = (language: Language, seed?: number) => Posed | Dragged<unknown>;

function varying(seed: number): Vary {
  const draw = createDraw(seed + 1);
  return (...choices) => nth(choices, seed === 0 ? 0 : draw(0, choices.length - 1, 1));
}

// Explanations round to two places, which for an answer under 0.5 can be more than the usual 1%.
const ROUNDING = 0.0051;

function allowingRounding(exercise: Posed | Dragged<unknown>): Posed | Dragged<unknown> {
  const isSmall = exercise.kind === 'number' && 0.01 * Math.abs(exercise.answer) < ROUNDING;
  return isSmall ? { tolerance: ROUNDING, ...exercise } : exercise;
}

/** Gives each exercise its id. Readers' progress is stored under it, so a name must not change. */
export function exercisesOf<Texts>(
  lesson: Lesson,
  all: Catalogue<{ readonly exercises: Texts }>,
  makers: Readonly<Record<string, (texts: Texts, vary: Vary) => Posed | Dragged<unknown>>>,
): Readonly<Record<string, LessonExercise>> {
  return Object.fromEntries(
    Object.entries(makers).map(([name, make]): [string, LessonExercise] => [
      name,
      (language, seed = 0) => ({
        ...allowingRounding(make(wordsIn(language, all).exercises, varying(seed))),
        id: `${lesson}/${name}`,
      }),
    ]),
  );
}
