import { CaromError, quote, refuse } from '../../input/error.ts';
import { checkSize } from '../limits.ts';
import { likelyWord } from './likely-word.ts';

/** Throws if the value at this path is wrong. */
export type Check = (value: unknown, path: string) => void;

type Fields = Readonly<Record<string, Check>>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function join(path: string, key: string | number): string {
  return path === '' ? `${key}` : `${path}.${key}`;
}

export function checkRecord(
  value: unknown,
  path: string,
): asserts value is Record<string, unknown> {
  if (!isRecord(value)) refuse('wrong-type', path, value, 'an object');
}

export function refuseMissing(path: string): never {
  throw new CaromError('missing-key', path, undefined, `${path} is missing`);
}

export function refuseUnknown(
  record: Record<string, unknown>,
  path: string,
  key: string,
  known: readonly string[],
): never {
  const likely = likelyWord(key, known);
  const advice = likely ? `Did you mean "${likely}"?` : `Its keys are ${known.join(', ')}`;
  const message = `${path || 'The scene'} has the unknown key ${quote(key)}. ${advice}`;
  throw new CaromError('unknown-key', join(path, key), record[key], message);
}

/** The check of an object with these keys and no others. An `undefined` value counts as absent. */
export function recordOf(required: Fields, optional: Fields = {}): Check {
  const fields = Object.entries({ ...required, ...optional });
  const known = fields.map(([key]) => key);
  return (value, path) => {
    checkRecord(value, path);
    // Unknown keys come first: a misspelt key is the cause of the missing one.
    for (const key of Object.keys(value)) {
      if (!known.includes(key) && value[key] !== undefined) refuseUnknown(value, path, key, known);
    }
    for (const [key, check] of fields) {
      if (value[key] !== undefined) check(value[key], join(path, key));
      else if (key in required) refuseMissing(join(path, key));
    }
  };
}

/** The check of a list of at most `limit` items. */
export function listOf(check: Check, limit: number): Check {
  return (value, path) => {
    if (!Array.isArray(value)) refuse('wrong-type', path, value, 'a list');
    checkSize(value.length, limit, path, 'items');
    for (let index = 0; index < value.length; index++) check(value[index], join(path, index));
  };
}
