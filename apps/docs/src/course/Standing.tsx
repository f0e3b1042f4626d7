import { Link } from '@rspress/core/theme';
import type { ReactElement } from 'react';
import { useRoute, useWords } from '../parts/language.ts';
import './course.css';
import { useCourseProgress } from './use-course-progress.ts';
import { WORDS } from './words.ts';

/** For a reader who has begun: how far they are, and where to go on. */
export function Standing(): ReactElement | null {
  const words = useWords(WORDS);
  const route = useRoute();
  const { solved, total, next, clear } = useCourseProgress();
  if (solved === 0) return null;
  return (
    <p className="standing">
      <progress value={solved} max={total} aria-hidden />
      <span>{words.tally(solved, total)}</span>
      {next && <Link href={route(`/lessons/${next.name}.html`)}>{words.resume(next.number)}</Link>}
      <button type="button" onClick={() => window.confirm(words.confirm) && clear()}>
        {words.clear}
      </button>
    </p>
  );
}
