import { CaromError, SCENE_FIELDS, type Expected } from '@carom/core';
import { spaced } from '../spacing.ts';
import { wordsFrom, type LocaleProps } from '../words.ts';
import { ERROR_TEXTS, type ErrorWords } from './index.ts';
import { subjectOf } from './subject.ts';

const LONGEST_QUOTE = 40;

function shown(value: unknown, { say, number }: ErrorWords): string {
  if (typeof value === 'number') return number(value, 10);
  if (typeof value === 'string')
    return `“${value.slice(0, LONGEST_QUOTE)}${value.length > LONGEST_QUOTE ? '…' : ''}”`;
  if (Array.isArray(value)) return say('error.aList');
  return typeof value === 'object' && value !== null ? say('error.anObject') : String(value);
}

function wanted({ type, min, above, max, oneOf = [] }: Expected, words: ErrorWords): string | null {
  const { say } = words;
  if (oneOf.length > 0) {
    const choices = oneOf
      .map((choice) => shown(choice, words))
      .reduce((first, second, index) =>
        say(index === oneOf.length - 1 ? 'expected.lastChoice' : 'list', { first, second }),
      );
    const second = say('expected.oneOf', { choices });
    return type === 'flag' ? say('expected.or', { first: say('expected.flag'), second }) : second;
  }
  if (min !== undefined && type === 'list') return say('expected.items', { min });
  if (min !== undefined && type === 'text') return say('expected.filled');
  if (min !== undefined && max !== undefined) return say('expected.range', { min, max });
  if (type) return say(`expected.${type}`);
  if (min !== undefined) return say('expected.min', { min });
  if (above !== undefined) return say('expected.above', { above });
  return max === undefined ? null : say('expected.max', { max });
}

/** What is wrong with `field`. */
function complaint(error: CaromError, field: string, scene: unknown, words: ErrorWords): string {
  const { say } = words;
  const { code, expected = {} } = error;
  const value = shown(error.value, words);
  switch (code) {
    case 'empty':
    case 'syntax':
    case 'cut-link':
    case 'damaged-link':
    case 'newer-version':
      return say(`error.${code}`, { value });
    case 'missing-key':
      return say('error.missing', { field });
    case 'unknown-key':
      return say('error.unknown', { field, key: shown(error.path.split('.').at(-1), words) });
    case 'duplicate-key': {
      const other = expected.usedBy && subjectOf(expected.usedBy.split('.'), scene, words).item;
      return other ? say('error.taken', { other, value }) : say('error.twice', { field });
    }
    case 'too-large':
      return say('error.too-large', { field, max: expected.max ?? '…' });
    default: {
      const what = wanted(expected, words);
      return say(what === null ? 'error.invalid' : 'error.must', {
        field,
        what: what ?? '',
        value,
      });
    }
  }
}

/**
 * What is wrong with a scene or a link, in a reader's language and words: "Ball 1: the radius must
 * be 0 or more, but is −5." `language` may be `Words`. Give the scene at fault, and its labels name
 * its parts. An error about anything else, such as a prop, is the programmer's, and keeps its message.
 */
export function describeError(error: Error, language: LocaleProps = {}, scene?: unknown): string {
  if (!(error instanceof CaromError)) return error.message;
  const { code, line, column = 1, expected } = error;
  const path = error.path.split('.').filter(Boolean);
  const inScene = Object.hasOwn(SCENE_FIELDS.fields, path[0] ?? 'version');
  if (!inScene && code !== 'unknown-key' && code !== 'too-large') return error.message;

  const words = wordsFrom(ERROR_TEXTS, language);
  const { say } = words;
  // A fault in the writing of a text is found by its line, and has no sound path.
  const whole = code === 'syntax' && path.at(-1) !== 'd';
  // The core says just what it expected there, but only in English.
  if (whole && words.locale === 'en') return error.message;
  const about = code === 'unknown-key' ? path.slice(0, -1) : inScene && !whole ? path : [];
  const { item, field } = subjectOf(about, scene, words);
  const first =
    code === 'syntax' && !whole
      ? say('error.must', { field, what: say('expected.path'), value: shown(error.value, words) })
      : complaint(error, field, scene, words);
  const second = expected?.likely && say('error.likely', { word: shown(expected.likely, words) });
  const told = second ? say('sentences', { first, second }) : first;
  const named = item ? say('labelled', { name: item, text: told }) : told;
  const text = named.charAt(0).toUpperCase() + named.slice(1);
  return spaced(
    line === undefined
      ? text
      : say('labelled', { name: say('error.line', { line, column }), text }),
  );
}
