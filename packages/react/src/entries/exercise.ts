// @carom/react/exercise: questions with a figure.
export { Exercise } from '../exercise/Exercise.tsx';
export { judgeExercise } from '../exercise/judge.ts';
export type { DragExerciseProps, DragExerciseState, ExerciseBaseProps } from '../exercise/types.ts';
export type { ExerciseChoice, ExerciseMistake, ExerciseProps } from '../exercise/types.ts';
export type { Judgement, NumberExerciseProps, PredictExerciseProps } from '../exercise/types.ts';
export { useProgress, type Progress } from '../exercise/use-progress.ts';
export type { ExerciseAttempt } from '../exercise/types.ts';
export { EXERCISE_TEXTS } from '../words/exercise/index.ts';
