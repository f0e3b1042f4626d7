import { CaromError, type ErrorCode, type Expected, quote } from '../../input/error.ts';
import { join } from '../fields/walk.ts';
import { likelyWord } from './likely-word.ts';

// Errors about a word that is missing or not known.

export function refuseMissing(path: string): never {
  throw new CaromError('missing-key', path, undefined, `${path} is missing`);
}

export function refuseUnknown(
  path: string,
  key: string,
  value: unknown,
  known: readonly string[],
  whole = 'scene',
): never {
  const likely = likelyWord(key, known);
  const advice = likely ? `Did you mean "${likely}"?` : `Its keys are ${known.join(', ')}`;
  const message = `${path || `The ${whole}`} has the unknown key ${quote(key)}. ${advice}`;
  throw new CaromError('unknown-key', join(path, key), value, message, {
    oneOf: known,
    ...(likely && { likely }),
  });
}

/** As `refuse`, and names the word that was probably meant. */
export function refuseWord(
  code: ErrorCode,
  path: string,
  value: unknown,
  words: string,
  expected: Expected,
  known: readonly (string | number)[] = expected.oneOf ?? [],
): never {
  const names = known.filter((choice) => typeof choice === 'string');
  const likely = typeof value === 'string' && likelyWord(value, names);
  const advice = likely ? `. Did you mean "${likely}"?` : '';
  const message = `${path} must be ${words}, but is ${quote(value)}${advice}`;
  throw new CaromError(code, path, value, message, { ...expected, ...(likely && { likely }) });
}
