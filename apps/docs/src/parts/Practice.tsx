import { Exercise } from '@carom/react';
import { type ReactElement, useMemo } from 'react';
import type { LessonExercise } from './exercises.ts';
import { useLanguage } from './language.ts';
import './task.css';

/** One of a lesson's `EXERCISES`, in the page's language. */
export function Practice({ of }: { readonly of: LessonExercise }): ReactElement {
  const language = useLanguage();
  const exercise = useMemo(() => of(language), [of, language]);
  return <Exercise {...exercise} className="rp-not-doc" />;
}
