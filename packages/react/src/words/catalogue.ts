/** The same texts in several languages, by language tag. What a language leaves out stays English. */
export interface Catalogue<Texts> {
  readonly en: Texts;
  readonly [language: string]: Partial<Texts>;
}

/**
 * The one of `languages` that serves a locale: `zh` for `zh-Hans-CN` or `zh_CN`. The tag is cut
 * short until it matches, whatever its case. With no match it is `en`.
 */
export function resolveLocale<Language extends string>(
  locale: string | undefined,
  languages: readonly Language[],
): Language | 'en' {
  const parts = (locale ?? '').trim().toLowerCase().split(/[-_]/);
  for (; parts.length > 0; parts.pop()) {
    const found = languages.find((language) => language.toLowerCase() === parts.join('-'));
    if (found) return found;
  }
  return 'en';
}

/** A catalogue with the texts of both. */
export function joinCatalogues<First, Second>(
  first: Catalogue<First>,
  second: Catalogue<Second>,
): Catalogue<First & Second> {
  const en = { ...first.en, ...second.en };
  const joined = Object.keys({ ...first, ...second }).map((language): [string, First & Second] => [
    language,
    { ...en, ...first[language], ...second[language] },
  ]);
  return { ...Object.fromEntries(joined), en };
}
