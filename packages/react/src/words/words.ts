import { resolveLocale, type Catalogue } from './catalogue.ts';
import { fill, type Values } from './fill.ts';
import type { LateMessages, Messages } from './messages.ts';
import { formatNumber } from './numbers.ts';

/** The language of a figure. */
export interface LocaleProps {
  /** A language tag. English and Chinese (`zh`) are built in. Default `en`. */
  readonly locale?: string;
  /** Texts that replace the built-in ones, or supply another language. */
  readonly messages?: Partial<Messages & LateMessages>;
}

/** Speaks one language. */
export interface Words<Texts = Messages> {
  readonly locale: string;
  readonly messages: Texts & Pick<Messages, 'decimalSign'>;
  /** A message with its `{names}` filled in. */
  readonly say: (key: keyof Texts, values?: Values) => string;
  /** A number for reading, to 4 significant digits unless told. */
  readonly number: (value: number, digits?: number) => string;
}

/** What a feature needs of `Words`. Those of any larger catalogue will do. */
export type WordsOf<Texts> = Omit<Words<Texts>, 'messages'> & {
  readonly messages: Pick<Messages, 'decimalSign'>;
};

/** The words of one catalogue in a language, outside React. Inside it, use `useWordsFrom`. */
export function wordsFrom<Texts extends Readonly<Record<keyof Texts, string>>>(
  catalogue: Catalogue<Texts>,
  { locale = 'en', messages: own = {} }: LocaleProps = {},
): Words<Texts> {
  const language = resolveLocale(locale, Object.keys(catalogue));
  const given = Object.entries(own).filter(([, text]) => typeof text === 'string');
  const { en } = catalogue;
  const messages = {
    decimalSign: '.',
    ...en,
    ...catalogue[language],
    ...Object.fromEntries(given),
  };
  // A language with no texts falls back to English, and a screen reader must be told so.
  const spoken = language !== 'en' || given.length > 0 ? locale.replace(/_/g, '-') : 'en';
  const number: Words['number'] = (value, digits) =>
    formatNumber(value, digits).replace('.', messages.decimalSign);
  return {
    locale: spoken,
    messages,
    number,
    say: (key, values = {}) =>
      fill(messages[key], values, messages[key] === en[key] ? 'en' : spoken, number),
  };
}
