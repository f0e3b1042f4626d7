import type { LessonOutline } from '../../config/course.ts';

/** Where to go on: from the lesson of the latest solved exercise, the first with any left. */
export function nextLesson(
  lessons: readonly LessonOutline[],
  solved: readonly string[],
): LessonOutline | undefined {
  const places = solved.map((id) => lessons.findIndex(({ exercises }) => exercises.includes(id)));
  const latest = places.filter((place) => place >= 0).at(-1) ?? 0;
  return [...lessons.slice(latest), ...lessons].find(({ exercises }) =>
    exercises.some((id) => !solved.includes(id)),
  );
}
