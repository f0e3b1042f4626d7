'use client';

import { useId, type ReactElement, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { attempt as attempted } from '../attempt.ts';
import { useHydrated } from '../hooks/use-hydrated.ts';
import { Styles } from '../figure/Styles.tsx';
import { Rules } from '../picture/Rules.tsx';
import { EXERCISE_RULES } from '../theme/exercise-rules.ts';
import { LocaleProvider, useWordsFrom } from '../words/LocaleProvider.tsx';
import { EXERCISE_TEXTS } from '../words/exercise/index.ts';
import { Choices, NumberAnswer } from './Answers.tsx';
import { checkExercise } from './check.ts';
import { answerOf, Feedback } from './Feedback.tsx';
import type { ExerciseProps } from './types.ts';
import { useAttempt, type Attempt } from './use-attempt.ts';
import { useSingleClick } from './use-single-click.ts';

function figureOf<Value>(exercise: ExerciseProps<Value>, attempt: Attempt<Value>): ReactNode {
  const { outcome, isOver, hasMissed, dragged, drag } = attempt;
  if (exercise.kind === 'drag') {
    const { value } = dragged ?? { value: exercise.defaultValue };
    return exercise.figure({ value, onChange: drag, revealed: outcome !== undefined });
  }
  return exercise.figure?.({ revealed: isOver || (exercise.kind === 'predict' && hasMissed) });
}

function Work<Value>(props: {
  readonly exercise: ExerciseProps<Value>;
  readonly attempt: Attempt<Value>;
  readonly questionId: string;
}): ReactElement {
  const { exercise, attempt, questionId } = props;
  const live = useHydrated();
  const words = useWordsFrom(EXERCISE_TEXTS);
  const { say } = words;
  const { text, enter, check, isOver, hasMissed } = attempt;
  const answer = { text, questionId, onEnter: enter, onSubmit: () => isOver || check() };
  const mayRestart = !isOver && exercise.kind === 'drag';
  return (
    <>
      {figureOf(exercise, attempt)}
      {exercise.kind === 'predict' && <Choices exercise={exercise} {...answer} />}
      <div className="carom-row">
        {exercise.kind === 'number' && <NumberAnswer exercise={exercise} {...answer} />}
        {/* One button for both, and none that leaves when pressed, so the focus is never lost. */}
        <Button onClick={isOver ? attempt.restart : check} disabled={!live}>
          {say(isOver ? 'exercise.again' : 'exercise.check')}
        </Button>
        {hasMissed && (
          <Button onClick={attempt.show} disabled={isOver}>
            {say('exercise.show')}
          </Button>
        )}
        {mayRestart && (
          <Button onClick={attempt.restart} disabled={!attempt.dragged}>
            {say('exercise.reset')}
          </Button>
        )}
      </div>
      <Feedback exercise={exercise} attempt={attempt} />
      {!live && (
        <noscript>
          <details>
            <summary>{say('exercise.show')}</summary>
            {exercise.kind !== 'drag' && <b>{answerOf(exercise, words)}</b>}
            <div>{exercise.explanation}</div>
          </details>
        </noscript>
      )}
    </>
  );
}

function Sheet<Value>(props: { readonly exercise: ExerciseProps<Value> }): ReactElement {
  const { say, locale, messages } = useWordsFrom(EXERCISE_TEXTS);
  // The language may come from a provider, and decides how a number is read.
  const exercise = { ...props.exercise, messages };
  const singleClick = useSingleClick();
  const [titleId, questionId] = [useId(), useId()];
  const attempt = useAttempt(exercise);
  const error = attempted(() => checkExercise(exercise)).error ?? attempt.error;
  return (
    <div
      className={['carom carom-exercise', exercise.className].filter(Boolean).join(' ')}
      style={exercise.style}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- pages restyle <fieldset> freely
      role="group"
      aria-labelledby={titleId}
      lang={locale}
      data-theme={exercise.theme}
      data-exercise={exercise.id}
      data-solved={attempt.isSolved}
    >
      <Styles />
      <Rules css={EXERCISE_RULES} />
      <div className="carom-sheet" {...singleClick}>
        <div className="carom-heading">
          <b id={titleId}>{exercise.title ?? say('exercise.name')}</b>
          {attempt.isSolved && <span className="carom-solved">{say('exercise.solved')}</span>}
        </div>
        <div id={questionId} className="carom-question">
          {exercise.question}
        </div>
        {error ? (
          <div role="alert">
            <b>{say('exercise.error')}</b> <span lang="en">{error.message}</span>
          </div>
        ) : (
          <Work exercise={exercise} attempt={attempt} questionId={questionId} />
        )}
      </div>
    </div>
  );
}

/** A question that checks its own answer: a prediction, a number, or a figure to drag. */
export function Exercise<Value>(props: ExerciseProps<Value>): ReactElement {
  return (
    <LocaleProvider locale={props.locale} messages={props.messages}>
      <Sheet key={`${props.kind} ${props.id}`} exercise={props} />
    </LocaleProvider>
  );
}
