import type { ExerciseChoice } from '@carom/react';

/** The choices of a prediction, from a table of each one's label and hint. */
export function choicesOf(table: Readonly<Record<string, readonly string[]>>): ExerciseChoice[] {
  return Object.entries(table).map(([value, [label = '', hint]]) => ({ value, label, hint }));
}
