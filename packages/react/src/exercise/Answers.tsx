'use client';

import { useId, type KeyboardEvent, type ReactElement } from 'react';
import { keepingKeys } from '../controls/keys.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { EXERCISE_TEXTS } from '../words/exercise/index.ts';
import type { NumberExerciseProps, PredictExerciseProps } from './types.ts';

interface AnswerProps<Exercise> {
  readonly exercise: Exercise;
  readonly text: string;
  readonly questionId: string;
  readonly onEnter: (text: string) => void;
  readonly onSubmit: () => void;
}

// There is no <form>, so that an exercise can stand inside a page's own.
function submittingKeys(kept: RegExp, onSubmit: () => void): ReturnType<typeof keepingKeys> {
  const keys = keepingKeys(kept);
  const onKeyDownCapture = (event: KeyboardEvent): void => {
    keys.onKeyDownCapture(event);
    // The Enter that closes a Chinese input method is not meant for the page.
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onSubmit();
  };
  return { ...keys, onKeyDownCapture };
}

/** The predictions to pick from. */
export function Choices(props: AnswerProps<PredictExerciseProps>): ReactElement {
  const name = useId();
  return (
    <div className="carom-choices" role="radiogroup" aria-labelledby={props.questionId}>
      {props.exercise.choices.map(({ value, label }) => (
        <label key={value} className="carom-choice-card">
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === props.text}
            onChange={() => props.onEnter(value)}
            {...submittingKeys(/^(Arrow\w+| |Enter)$/, props.onSubmit)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

/** The box for a number. Its keyboard is the full one, since a phone's number pad lacks a minus. */
export function NumberAnswer(props: AnswerProps<NumberExerciseProps>): ReactElement {
  const { say } = useWordsFrom(EXERCISE_TEXTS);
  const { label, unit } = props.exercise;
  return (
    <label className="carom-answer">
      {label ?? say('exercise.answer')}
      <input
        type="text"
        autoComplete="off"
        spellCheck={false}
        aria-describedby={props.questionId}
        value={props.text}
        onChange={(event) => props.onEnter(event.target.value)}
        {...submittingKeys(/^(.|Arrow\w+|Home|End|Enter)$/, props.onSubmit)}
      />
      {unit}
    </label>
  );
}
