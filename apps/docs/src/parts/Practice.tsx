import { Exercise, type ExerciseAttempt } from '@carom/react';
import { type ReactElement, useMemo } from 'react';
import { useKept } from './kept.ts';
import { useLanguage, useWords } from './language.ts';
import { NowContext } from './motion/Moving.tsx';
import { PlayButton } from './motion/PlayButton.tsx';
import { usePlayback } from './motion/use-playback.ts';
import { unbroken } from './numbers.ts';
import { PlaygroundLink } from './PlaygroundLink.tsx';
import type { LessonExercise } from './practice/exercises.ts';
import { nextSeed } from './practice/next-seed.ts';
import './task.css';
import { WORDS } from './words.ts';

/** One of a lesson's `EXERCISES`, in the page's language. Its scene would give it away, so that comes last. */
export function Practice({ of }: { readonly of: LessonExercise }): ReactElement {
  const language = useLanguage();
  const words = useWords(WORDS).practice;
  const id = useMemo(() => of('en').id, [of]);
  const [seed, setSeed] = useKept(`${id}.seed`, 0);
  const [attempt, setAttempt] = useKept<ExerciseAttempt | undefined>(`${id}.attempt`, undefined);
  const exercise = useMemo(() => of(language, seed), [of, language, seed]);
  const { question } = exercise;

  const isDone = attempt?.verdict === 'right' || attempt?.verdict === 'shown';
  const scene = useMemo(() => {
    if (!isDone) return undefined;
    return exercise.kind === 'drag' ? exercise.scene(attempt.dragged?.value) : exercise.scene;
  }, [isDone, exercise, attempt]);
  const playback = usePlayback(scene, exercise.play, { stopsWith: scene });
  const another = (): void => {
    setSeed(nextSeed(of, seed));
    setAttempt(undefined);
  };
  return (
    <div className="practice rp-not-doc">
      <NowContext value={playback.now}>
        <Exercise
          key={seed}
          {...exercise}
          question={typeof question === 'string' ? unbroken(question) : question}
          defaultAttempt={attempt}
          onAttemptChange={setAttempt}
        />
      </NowContext>
      <div className="task-buttons">
        {scene && exercise.play && <PlayButton {...playback} />}
        {scene && <PlaygroundLink scene={scene} />}
        {exercise.kind === 'number' && (
          <button type="button" onClick={another}>
            {words.another}
          </button>
        )}
      </div>
    </div>
  );
}
