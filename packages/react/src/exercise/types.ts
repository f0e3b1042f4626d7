import type { ReactNode } from 'react';
import type { FrameProps } from '../figure/props.ts';
import type { LocaleProps } from '../words/words.ts';

/** What became of an answer. One that is `unreadable` does not count as a try. */
export type Judgement =
  | { readonly verdict: 'right' | 'unreadable' }
  | { readonly verdict: 'wrong'; readonly hint?: string };

/** A reader's work on an exercise so far. It is plain data, and holds no words of any language. */
export interface ExerciseAttempt<Value = unknown> {
  /** The choice made, or the text typed. */
  readonly text: string;
  /** What has been dragged, if anything has. */
  readonly dragged?: { readonly value: Value };
  /** That of the last check, until the answer is changed. `shown` if the reader asked for it. */
  readonly verdict?: Judgement['verdict'] | 'shown';
  readonly hasMissed: boolean;
}

/** What every kind of exercise takes. */
export interface ExerciseBaseProps
  extends LocaleProps, Pick<FrameProps, 'theme' | 'className' | 'style'> {
  /** Its name in the browser's record of progress. With none, nothing is stored. */
  readonly id?: string;
  /** Default: "Exercise". */
  readonly title?: string;
  readonly question: ReactNode;
  /** Why the answer is right. Shown once it is found or asked for. */
  readonly explanation?: ReactNode;
  /** Called each time the reader checks an answer. */
  readonly onJudge?: (judgement: Judgement) => void;
  /** Work to take up again, as `onAttemptChange` gave it for this exercise. */
  readonly defaultAttempt?: ExerciseAttempt;
  /** Called whenever the reader types, drags, checks or starts again. */
  readonly onAttemptChange?: (attempt: ExerciseAttempt) => void;
}

/** One thing that the reader may predict. */
export interface ExerciseChoice {
  readonly value: string;
  readonly label: string;
  /** What is wrong with this choice, if it is wrong. */
  readonly hint?: string;
}

/** The reader picks a prediction, and then the figure shows what happens. */
export interface PredictExerciseProps extends ExerciseBaseProps {
  readonly kind: 'predict';
  readonly choices: readonly ExerciseChoice[];
  /** The `value` of the right choice. */
  readonly answer: string;
  /** The figure. It is `revealed` once a prediction has been checked, right or wrong. */
  readonly figure?: (state: { readonly revealed: boolean }) => ReactNode;
}

/** A number that a known slip leads to. */
export interface ExerciseMistake {
  readonly value: number;
  readonly hint: string;
}

/** The reader works out a number and types it, as a decimal or a fraction. */
export interface NumberExerciseProps extends ExerciseBaseProps {
  readonly kind: 'number';
  readonly answer: number;
  /** How far off a number may be. Default: a hundredth of the answer's size. */
  readonly tolerance?: number;
  /** What stands before the box, such as "t =". */
  readonly label?: string;
  readonly unit?: string;
  readonly mistakes?: readonly ExerciseMistake[];
  /** For a wrong number that is none of the `mistakes`. */
  readonly hint?: string;
  /** The figure. It is `revealed` once the answer is found or asked for. */
  readonly figure?: (state: { readonly revealed: boolean }) => ReactNode;
}

/** What the figure of a drag exercise is drawn from. */
export interface DragExerciseState<Value> {
  readonly value: Value;
  onChange(this: void, value: Value): void;
  /** True from a check until the next move. */
  readonly revealed: boolean;
}

/** The reader drags the figure until a goal holds. */
export interface DragExerciseProps<Value> extends ExerciseBaseProps {
  readonly kind: 'drag';
  readonly defaultValue: Value;
  /** A value that meets the goal, for the reader who asks. */
  readonly answer: Value;
  /** `true` if the goal holds, or else a hint about what is amiss. */
  judge(this: void, value: Value): true | string;
  figure(this: void, state: DragExerciseState<Value>): ReactNode;
}

/** The props of `Exercise`. `Value` is what a drag exercise edits. */
export type ExerciseProps<Value = unknown> =
  PredictExerciseProps | NumberExerciseProps | DragExerciseProps<Value>;
