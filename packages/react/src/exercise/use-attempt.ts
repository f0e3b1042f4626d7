'use client';

import { useState } from 'react';
import { attempt } from '../attempt.ts';
import { judgeExercise } from './judge.ts';
import type { ExerciseProps, Judgement } from './types.ts';
import { useProgress } from './use-progress.ts';

interface AttemptState<Value> {
  /** The choice made, or the text typed. */
  readonly text: string;
  /** What has been dragged, if anything has. */
  readonly dragged?: { readonly value: Value };
  readonly outcome?: Judgement | { readonly verdict: 'shown' };
  readonly checks: number;
  readonly hasMissed: boolean;
  readonly error?: Error;
}

export interface Attempt<Value> extends AttemptState<Value> {
  /** The answer has been found or asked for. */
  readonly isOver: boolean;
  readonly isSolved: boolean;
  readonly enter: (text: string) => void;
  readonly drag: (value: Value) => void;
  readonly check: () => void;
  readonly show: () => void;
  readonly restart: () => void;
}

const FRESH: AttemptState<never> = { text: '', checks: 0, hasMissed: false };

/** One reader's way through one exercise. */
export function useAttempt<Value>(exercise: ExerciseProps<Value>): Attempt<Value> {
  const { id, onJudge } = exercise;
  const progress = useProgress();
  const [state, setState] = useState<AttemptState<Value>>(FRESH);
  const verdict = state.outcome?.verdict;
  const update = (change: Partial<AttemptState<Value>>): void =>
    setState((last) => ({ ...last, ...change }));

  const { value: given } =
    exercise.kind === 'drag'
      ? (state.dragged ?? { value: exercise.defaultValue })
      : { value: state.text };
  const judge = (): Judgement => judgeExercise(exercise, given);
  // Asked for again, so that it follows a change of language.
  const again = verdict === 'wrong' ? attempt(judge).value : null;

  const check = (): void => {
    const { value: outcome, error } = attempt(judge);
    if (error) return update({ error });
    const hasMissed = state.hasMissed || outcome.verdict === 'wrong';
    update({ outcome, hasMissed, checks: state.checks + 1 });
    if (outcome.verdict === 'right' && id !== undefined) progress.add(id);
    onJudge?.(outcome);
  };

  const show = (): void =>
    update({
      outcome: { verdict: 'shown' },
      ...(exercise.kind === 'drag'
        ? { dragged: { value: exercise.answer } }
        : { text: exercise.kind === 'predict' ? exercise.answer : '' }),
    });

  return {
    ...state,
    outcome: again?.verdict === 'wrong' ? again : state.outcome,
    isOver: verdict === 'right' || verdict === 'shown',
    isSolved: verdict === 'right' || (id !== undefined && progress.solved.includes(id)),
    enter: (text) => update({ text, outcome: undefined }),
    drag: (value) => update({ dragged: { value }, outcome: undefined }),
    check,
    show,
    restart: () => setState(FRESH),
  };
}
