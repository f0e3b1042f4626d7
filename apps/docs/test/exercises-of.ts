import { expect } from 'vitest';
import { outline } from '../config/outline.ts';
import type { LessonExercise } from '../src/parts/practice/exercises.ts';

export async function exercisesIn(lesson: string): Promise<Record<string, LessonExercise>> {
  return (await import(`../src/lessons/${lesson}/exercises.tsx`)).EXERCISES;
}

/** The exercise with an id such as `vectors/aim`. */
export async function exerciseAt(id: string): Promise<LessonExercise> {
  const [lesson = '', name = ''] = id.split('/');
  return (await exercisesIn(lesson))[name] ?? expect.fail(`There is no exercise "${id}"`);
}

export async function idsOfKind(kind: string): Promise<string[]> {
  const ids = outline().flatMap(({ exercises }) => exercises);
  const kinds = await Promise.all(ids.map(async (id) => (await exerciseAt(id))('en').kind));
  return ids.filter((_, index) => kinds[index] === kind);
}
