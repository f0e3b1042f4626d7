import { checkNumber } from '../../input/checks.ts';
import { listChoices, refuse } from '../../input/error.ts';
import type { ChoiceField, FlagField, NumberField } from '../fields/field.ts';
import { refuseWord } from './words.ts';

// The checks of values that have no parts, and count towards no total.

export function checkRange({ min, above, max }: NumberField, value: unknown, path: string): void {
  checkNumber(value, path);
  if (above !== undefined && value <= above) {
    refuse('out-of-range', path, value, `more than ${above}`, { above });
  }
  if (min === undefined || (value >= min && value <= (max ?? value))) return;
  if (max === undefined) refuse('out-of-range', path, value, `${min} or more`, { min });
  refuse('out-of-range', path, value, `from ${min} to ${max}`, { min, max });
}

export function checkChoice({ choices }: ChoiceField, value: unknown, path: string): void {
  if (choices.some((choice) => choice === value)) return;
  const code = typeof value === typeof choices[0] ? 'out-of-range' : 'wrong-type';
  refuseWord(code, path, value, listChoices(choices), { oneOf: choices });
}

export function checkFlag({ or }: FlagField, value: unknown, path: string): void {
  if (typeof value === 'boolean') return;
  if (or?.type === 'number') {
    if (typeof value === 'number') return checkRange(or, value, path);
    refuse('wrong-type', path, value, 'true, false or a number', { type: 'flag' });
  }
  const oneOf = or?.choices ?? [];
  if (oneOf.some((choice) => choice === value)) return;
  const words = listChoices([true, false, ...oneOf]);
  refuseWord('wrong-type', path, value, words, { type: 'flag', ...(or && { oneOf }) });
}
