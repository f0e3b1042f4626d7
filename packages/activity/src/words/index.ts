import { wordsFrom } from '../kit.ts';
import { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

export type Key = keyof typeof en;

/** Speaks one language. The kit's `Words` will do. */
export interface Words {
  readonly locale: string;
  readonly say: (key: Key, values?: Readonly<Record<string, string | number>>) => string;
  readonly number: (value: number, digits?: number) => string;
}

/** The language of an export. */
export interface Language {
  /** A language tag. English and Chinese (`zh`) are built in. Default `en`. */
  readonly locale?: string;
}

export const TEXTS = LANGUAGES;

export const wordsIn = ({ locale }: Language = {}): Words => wordsFrom(TEXTS, { locale });

export const isKey = (key: string): key is Key => Object.hasOwn(en, key);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function joined(parts: readonly string[], key: Key, { say }: Words): string {
  const [head = '', ...rest] = parts.filter(Boolean);
  return rest.reduce((first, second) => say(key, { first, second }), head);
}

export const listOf = (parts: readonly string[], words: Words): string =>
  joined(parts, 'activity.list', words);

export const sentences = (parts: readonly string[], words: Words): string =>
  joined(parts, 'activity.then', words);
