import type { Lesson, LessonOutline } from '../../config/course.ts';

/** Filled in by the build, from `config/outline.ts`. */
declare const CAROM_OUTLINE: readonly LessonOutline[];

export const OUTLINE: readonly LessonOutline[] = CAROM_OUTLINE;
export const FIRST_LESSON: Lesson = OUTLINE[0]?.name ?? 'vectors';
