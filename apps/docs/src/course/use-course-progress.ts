import { useProgress } from '@carom/react';
import type { LessonOutline } from '../../config/course.ts';
import { OUTLINE } from './outline.ts';

export interface Tally {
  readonly solved: number;
  readonly total: number;
}

export interface CourseProgress extends Tally {
  readonly of: (lesson: LessonOutline) => Tally;
  /** The first lesson with an exercise left. */
  readonly next: LessonOutline | undefined;
  readonly clear: () => void;
}

const EXERCISES = OUTLINE.flatMap(({ exercises }) => exercises);

/** How many of the course's exercises this browser has solved. */
export function useCourseProgress(): CourseProgress {
  const { solved, forget } = useProgress();
  const tally = (ids: readonly string[]): Tally => ({
    solved: ids.filter((id) => solved.includes(id)).length,
    total: ids.length,
  });
  return {
    ...tally(EXERCISES),
    of: ({ exercises }) => tally(exercises),
    next: OUTLINE.find(({ exercises }) => exercises.some((id) => !solved.includes(id))),
    clear: () => forget(EXERCISES),
  };
}
