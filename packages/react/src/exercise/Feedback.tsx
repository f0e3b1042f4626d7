'use client';

import type { ReactElement } from 'react';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { EXERCISE_TEXTS, type ExerciseWords } from '../words/exercise/index.ts';
import { readAnswer } from './judge.ts';
import type { ExerciseProps } from './types.ts';
import type { Attempt } from './use-attempt.ts';

/** The right answer, as a sentence. */
export function answerOf<Value>(
  exercise: ExerciseProps<Value>,
  { say, number }: ExerciseWords,
): string {
  if (exercise.kind === 'drag') return say('exercise.shown.drag');
  const answer =
    exercise.kind === 'number'
      ? [number(exercise.answer), exercise.unit].filter(Boolean).join(' ')
      : (exercise.choices.find(({ value }) => value === exercise.answer)?.label ?? '');
  return say('exercise.shown', { answer });
}

/** What is wrong with an answer that cannot be read. */
function complaintAbout<Value>(
  exercise: ExerciseProps<Value>,
  typed: string,
  { say }: ExerciseWords,
): string {
  if (exercise.kind !== 'number') return say('exercise.pick');
  const reading = readAnswer(exercise, typed);
  if (reading.problem === undefined || reading.problem === 'empty') return say('exercise.type');
  const { problem, text } = reading;
  const { unit } = exercise;
  if (problem === 'unit' && unit) return say('exercise.unread.other-unit', { text, unit });
  const first = say(`exercise.unread.${problem}`, { text });
  return problem === 'no-digits'
    ? say('sentences', { first, second: say('exercise.type') })
    : first;
}

/** The verdict, with its hint or explanation. */
export function Feedback<Value>(props: {
  readonly exercise: ExerciseProps<Value>;
  readonly attempt: Attempt<Value>;
}): ReactElement {
  const words = useWordsFrom(EXERCISE_TEXTS);
  const { exercise } = props;
  const { outcome, checks, isOver, text } = props.attempt;
  const headings = {
    right: words.say('exercise.right'),
    wrong: words.say('exercise.wrong'),
    unreadable: complaintAbout(exercise, text, words),
    shown: answerOf(exercise, words),
  };
  return (
    <div className="carom-feedback" aria-live="polite" aria-atomic>
      {/* A new node for each check, so that the same hint is spoken again. */}
      {outcome && (
        <div key={checks} data-verdict={outcome.verdict}>
          <b>{headings[outcome.verdict]}</b>
          {outcome.verdict === 'wrong' && outcome.hint && <div>{outcome.hint}</div>}
          {isOver && <div>{exercise.explanation}</div>}
        </div>
      )}
    </div>
  );
}
