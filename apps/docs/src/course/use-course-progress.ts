import { useProgress } from '@carom/react';
import type { LessonOutline } from '../../config/course.ts';
import { nextLesson } from './next-lesson.ts';
import { OUTLINE } from './outline.ts';

export interface Tally {
  readonly solved: number;
  readonly total: number;
}

export interface CourseProgress extends Tally {
  readonly of: (lesson: LessonOutline) => Tally;
  /** The lesson to go on with. */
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
    next: nextLesson(OUTLINE, solved),
    clear: () => forget(EXERCISES),
  };
}
