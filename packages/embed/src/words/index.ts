import { describeError, wordsFrom, type LocaleProps } from '@carom/react';
import type { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

type Key = keyof typeof en;

/** A text that only the elements need. A value that is itself a phrase is worded first. */
export interface Phrase {
  readonly key: Key;
  readonly values?: Readonly<Record<string, string | number | Phrase>>;
}

export function say({ key, values = {} }: Phrase, locale: string): string {
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? say(value, locale) : value,
  ]);
  return wordsFrom(LANGUAGES, { locale }).say(key, Object.fromEntries(worded));
}

/** A mistake of an element's author, which can be told in their language. */
export class ElementError extends Error {
  readonly phrase: Phrase;

  constructor(phrase: Phrase) {
    super(say(phrase, 'en'));
    this.phrase = phrase;
  }
}

/** Any error that an element can show, in its language. A `cause` is the fault of a fetched scene. */
export function wordError(error: Error, language: LocaleProps): string {
  if (error instanceof ElementError) return say(error.phrase, language.locale ?? 'en');
  return describeError(error.cause instanceof Error ? error.cause : error, language);
}
