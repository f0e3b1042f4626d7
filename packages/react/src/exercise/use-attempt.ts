'use client';

import { useEffect, useState } from 'react';
import { attempt } from '../attempt.ts';
import { useLatest } from '../hooks/use-latest.ts';
import { judgeExercise } from './judge.ts';
import type { ExerciseAttempt, ExerciseProps, Judgement } from './types.ts';
import { useProgress } from './use-progress.ts';

interface AttemptState<Value> extends ExerciseAttempt<Value> {
  readonly checks: number;
  readonly error?: Error;
}

export interface Attempt<Value> extends AttemptState<Value> {
  readonly outcome?: Judgement | { readonly verdict: 'shown' };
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
  const [start] = useState({ ...FRESH, ...exercise.defaultAttempt });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only the caller knows a drag's value
  const [state, setState] = useState(start as AttemptState<Value>);
  const { verdict } = state;
  const report = useLatest(exercise.onAttemptChange);
  useEffect(() => {
    const { checks: _checks, error: _error, ...work } = state;
    if (state !== start) report.current?.(work);
  }, [state, start, report]);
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
    update({ verdict: outcome.verdict, hasMissed, checks: state.checks + 1 });
    if (outcome.verdict === 'right' && id !== undefined) progress.add(id);
    onJudge?.(outcome);
  };

  const show = (): void =>
    update({
      verdict: 'shown',
      ...(exercise.kind === 'drag'
        ? { dragged: { value: exercise.answer } }
        : { text: exercise.kind === 'predict' ? exercise.answer : '' }),
    });

  return {
    ...state,
    outcome: again?.verdict === 'wrong' ? again : verdict && { verdict },
    isOver: verdict === 'right' || verdict === 'shown',
    isSolved: verdict === 'right' || (id !== undefined && progress.solved.includes(id)),
    enter: (text) => update({ text, verdict: undefined }),
    drag: (value) => update({ dragged: { value }, verdict: undefined }),
    check,
    show,
    restart: () => setState(FRESH),
  };
}
