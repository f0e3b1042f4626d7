import { CaromError, parseField } from '@carom/core';
import { checkWhole } from '../format/errors.ts';
import { NUMBER } from '../format/fields.ts';
import { ACTIVITY_DEFAULTS, ACTIVITY_LIMITS as LIMITS } from '../format/limits.ts';

/** How many variants or copies to make of some questions. Too many are refused before any is made. */
export function checkedCount(given: number | undefined, path: string, questions: number): number {
  const count = parseField(
    { ...NUMBER, min: 1 },
    given ?? ACTIVITY_DEFAULTS.variants,
    path,
  ) as number;
  checkWhole(count, path);
  const max = Math.min(LIMITS.variants, Math.floor(LIMITS.pictures / questions));
  if (count <= max) return count;
  const message = `${path} is ${count}, but the limit for ${questions} ${questions === 1 ? 'question' : 'questions'} is ${max}`;
  throw new CaromError('too-large', path, count, message, { max });
}
