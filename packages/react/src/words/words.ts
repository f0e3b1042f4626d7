import { en } from './en.ts';
import { formatNumber } from './numbers.ts';
import { zh } from './zh.ts';

/** The texts of one language, by key. */
export type Messages = { readonly [Key in keyof typeof en]: string };

/** The language of a figure. */
export interface LocaleProps {
  /** A language tag. English and Chinese (`zh`) are built in. Default `en`. */
  readonly locale?: string;
  /** Texts that replace the built-in ones, or supply another language. */
  readonly messages?: Partial<Messages>;
}

/** Speaks one language. */
export interface Words {
  readonly locale: string;
  readonly messages: Messages;
  /** A message with its `{names}` filled in. */
  readonly say: (key: keyof Messages, values?: Readonly<Record<string, string | number>>) => string;
  /** A number for reading, to 4 significant digits unless told. */
  readonly number: (value: number, digits?: number) => string;
}

/** The words of a language, outside React. Inside it, use `useWords`. */
export function createWords({ locale = 'en', messages: own = {} }: LocaleProps = {}): Words {
  const chinese = /^zh($|[-_])/i.test(locale);
  const given = Object.entries(own).filter(([, text]) => typeof text === 'string');
  const messages: Messages = { ...(chinese ? zh : en), ...Object.fromEntries(given) };
  const number: Words['number'] = (value, digits) =>
    formatNumber(value, digits).replace('.', messages.decimalSign);
  return {
    // A language with no texts falls back to English, and a screen reader must be told so.
    locale: chinese || given.length > 0 ? locale.replace(/_/g, '-') : 'en',
    messages,
    number,
    say: (key, values = {}) =>
      messages[key].replace(/\{(\w+)\}/g, (whole, name: string) => {
        const value = Object.hasOwn(values, name) ? values[name] : undefined;
        return typeof value === 'number' ? number(value) : (value ?? whole);
      }),
  };
}
