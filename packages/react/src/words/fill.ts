/** What a message's `{names}` stand for. */
export type Values = Readonly<Record<string, string | number>>;

// `{name}`, or ICU's `{name, plural, =0 {none} one {# ball} other {# balls}}`.
const PLACEHOLDER = /\{(\w+)(?:, *plural,((?: *=?\w+ *\{(?:[^{}]|\{\w+\})*\})+) *)?\}/g;
const FORM = /(=?\w+) *\{((?:[^{}]|\{\w+\})*)\}/g;

/** Which plural form a language uses for a count: `one`, `few`, `other` and so on. */
export function pluralCategory(count: number, locale: string): Intl.LDMLPluralRule {
  try {
    return new Intl.PluralRules(locale).select(count);
  } catch {
    // A page's `lang` need not be a valid tag.
    return 'other';
  }
}

/** A message with its names filled in. `locale` is the language that the message is written in. */
export function fill(
  message: string,
  values: Values,
  locale: string,
  number: (value: number) => string,
): string {
  if (!message.includes('{')) return message;
  return message.replace(PLACEHOLDER, (whole, name: string, plural: string | undefined) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined) return whole;
    const text = typeof value === 'number' ? number(value) : value;
    if (plural === undefined) return text;
    const forms = new Map(Array.from(plural.matchAll(FORM), ([, key, form]) => [key, form]));
    const form =
      forms.get(`=${value}`) ??
      forms.get(pluralCategory(Number(value), locale)) ??
      forms.get('other');
    return form === undefined
      ? whole
      : fill(form.replace(/#/g, `{${name}}`), values, locale, number);
  });
}
