import type { ReactElement } from 'react';
import type { LessonOutline } from '../../config/course.ts';
import { useWords } from '../parts/language.ts';
import './course.css';
import { useCourseProgress } from './use-course-progress.ts';
import { WORDS } from './words.ts';

/** A dot for each of a lesson's exercises, filled for those solved. */
export function Pips({ lesson }: { readonly lesson: LessonOutline }): ReactElement {
  const { solved, total } = useCourseProgress().of(lesson);
  const name = useWords(WORDS).tally(solved, total);
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn by CSS
    <span className="pips" role="img" aria-label={name} title={name} data-solved={solved}>
      {lesson.exercises.map((id, index) => (
        <i key={id} data-filled={index < solved} />
      ))}
    </span>
  );
}
