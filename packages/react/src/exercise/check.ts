import { refuse } from '../refuse.ts';
import type { ExerciseProps } from './types.ts';

function checkFinite(value: number, path: string): void {
  if (!Number.isFinite(value)) refuse('not-finite', path, value, 'a finite number');
}

/** Throws for an exercise that no reader could solve, or that cannot be drawn. */
export function checkExercise<Value>(exercise: ExerciseProps<Value>): void {
  const { kind } = exercise;
  if (kind === 'predict') {
    const { choices, answer } = exercise;
    if (!Array.isArray(exercise.choices)) refuse('wrong-type', 'choices', choices, 'a list');
    const values = choices.map(({ value }) => value);
    const twin = values.findIndex((value, index) => values.indexOf(value) < index);
    if (twin >= 0) refuse('out-of-range', `choices.${twin}.value`, values[twin], 'unique');
    if (!values.includes(answer)) {
      refuse('out-of-range', 'answer', answer, `one of ${JSON.stringify(values)}`);
    }
  } else if (kind === 'number') {
    const { answer, tolerance = 0, mistakes = [] } = exercise;
    checkFinite(answer, 'answer');
    checkFinite(tolerance, 'tolerance');
    if (tolerance < 0) refuse('out-of-range', 'tolerance', tolerance, '0 or more');
    mistakes.forEach(({ value }, index) => checkFinite(value, `mistakes.${index}.value`));
  } else if (kind === 'drag') {
    for (const name of ['judge', 'figure'] as const) {
      const given: unknown = exercise[name];
      if (typeof given !== 'function') refuse('wrong-type', name, given, 'a function');
    }
  } else {
    refuse('unknown-kind', 'kind', kind, '"predict", "number" or "drag"');
  }
}
