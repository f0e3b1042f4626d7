import type { ReactElement } from 'react';
import { LESSONS } from '../../config/course.ts';
import { useWords } from '../parts/language.ts';
import { OUTLINE } from './outline.ts';
import { Pips } from './Pips.tsx';
import { WORDS } from './words.ts';

/** Over a lesson's title: its place in the course, and its exercises. Nothing on other pages. */
export function LessonPlace({ route }: { readonly route: string }): ReactElement | null {
  const words = useWords(WORDS);
  const lesson = OUTLINE.find(({ name }) => route.endsWith(`/lessons/${name}`));
  if (!lesson) return null;
  return (
    <div className="lesson-place">
      {words.place(lesson.number, LESSONS.length)}
      <Pips lesson={lesson} />
    </div>
  );
}
