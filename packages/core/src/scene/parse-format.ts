import { CaromError, placed } from '../input/error.ts';
import { Checker } from './check/checker.ts';
import type { Field, Format } from './fields/field.ts';
import { locate, readText } from './text/read-text.ts';
import { tidy } from './tidy.ts';
import { withoutSchema } from './without-schema.ts';

/**
 * Reads a format that is built on scenes, from an object or from text as people paste it, and hands
 * the value to `check`. For text, a `CaromError` from `check` gains its line and column.
 */
export function parseFormat<Result>(
  input: unknown,
  format: Format,
  check: (value: unknown) => Result,
): Result {
  if (typeof input !== 'string') return check(withoutSchema(input));
  const value = readText(input, format);
  try {
    return check(withoutSchema(value));
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    const at = locate(input, format, error.path);
    throw at ? placed(error, at) : error;
  }
}

/**
 * Checks a value against a field as `parseScene` would, and returns it with numbers in quotes read.
 *
 * @throws CaromError naming the field at fault, under `path`. With no path, the whole is called `name`.
 */
export function parseField(field: Field, value: unknown, path: string, name = 'scene'): unknown {
  return new Checker(tidy, name).check(field, value, path);
}
