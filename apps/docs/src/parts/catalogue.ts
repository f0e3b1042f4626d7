import { resolveLocale } from '@carom/react';
import type { Language } from '../../config/course.ts';

/** One part's words, by language. English stands in for a language that has no file. */
export interface Catalogue<Words> {
  readonly en: Words;
  readonly [language: string]: NoInfer<Words> | undefined;
}

/** The numbers that a text quotes, by name. */
export type Values<Name extends string> = Readonly<Record<Name, string | number>>;

/** The catalogue of `import.meta.glob('./words/*.ts', { eager: true })`: a file for each language. */
export function catalogue<Words>(
  files: Readonly<Record<string, { readonly words: Words }>>,
): Catalogue<Words> {
  const byLanguage = Object.fromEntries(
    Object.entries(files).map(([path, { words }]) => [path.replace(/^.*\/|\.ts$/g, ''), words]),
  );
  if (!byLanguage.en) throw new Error('A catalogue of words needs an en.ts');
  return { ...byLanguage, en: byLanguage.en };
}

export function wordsIn<Words>(language: Language, all: Catalogue<Words>): Words {
  return all[resolveLocale(language, Object.keys(all))] ?? all.en;
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** For a language's own file: `plural(2, { one: '# ball', other: '# balls' })` is "2 balls". */
export function pluralsOf(language: string): (count: number, forms: PluralForms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => (forms[rules.select(count)] ?? forms.other).replace('#', String(count));
}
