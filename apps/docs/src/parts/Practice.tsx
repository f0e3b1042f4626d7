import { type DragExerciseState, Exercise, type ExerciseProps } from '@carom/react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { LessonExercise } from './exercises.ts';
import { useLanguage } from './language.ts';
import { PlaygroundLink } from './PlaygroundLink.tsx';
import { sceneIn } from './scene-in.ts';
import './task.css';

function linked(figure: ReactNode): ReactElement {
  return (
    <>
      {figure}
      <div className="task-buttons">
        <PlaygroundLink scene={sceneIn(figure)} />
      </div>
    </>
  );
}

function withLink(exercise: ExerciseProps): ExerciseProps {
  if (exercise.kind === 'drag') {
    return {
      ...exercise,
      figure: (state: DragExerciseState<unknown>) => linked(exercise.figure(state)),
    };
  }
  const { figure } = exercise;
  return figure
    ? { ...exercise, figure: (state: { revealed: boolean }) => linked(figure(state)) }
    : exercise;
}

/** One of a lesson's `EXERCISES`, in the page's language. */
export function Practice({ of }: { readonly of: LessonExercise }): ReactElement {
  const language = useLanguage();
  const exercise = useMemo(() => withLink(of(language)), [of, language]);
  return <Exercise {...exercise} className="rp-not-doc" />;
}
