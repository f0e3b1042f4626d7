import type { Step } from '@carom/core';
import { refuse } from '../refuse.ts';

/** A step by its place from 0, or by its id, such as `obstacles.0.outer.compare`. Null is none. */
export type StepChoice = number | string | null;

/** The place of the chosen step. A number past the end means the last, as obstacles come and go. */
export function findStep(steps: readonly Step[], choice: StepChoice): number | null {
  if (choice === null) return null;
  const index = typeof choice === 'string' ? steps.findIndex(({ id }) => id === choice) : choice;
  if (Number.isInteger(index) && index >= 0) return Math.min(index, steps.length - 1);
  const example = steps.at(-2)?.id ?? 'move';
  return refuse(
    'out-of-range',
    'step',
    choice,
    `a whole number from 0, or an id such as "${example}"`,
  );
}
