import type { Attribute, AttributeTable } from './table.ts';
import { asFlag, hyphenated, plain, someOf } from './values.ts';

interface ChoiceProps<Part extends string, Control extends string> {
  readonly show?: { readonly [Name in Part]?: boolean };
  readonly controls?: boolean | readonly Control[];
}

/** The `show` and `hide` that ask for these parts. */
export function showAttributes(
  show: Readonly<Record<string, boolean | undefined>>,
): Record<'show' | 'hide', string> {
  const list = (shown: boolean): string =>
    Object.keys(show)
      .filter((part) => show[part] === shown)
      .map(hyphenated)
      .join(' ');
  return { show: list(true), hide: list(false) };
}

/** `show`, `hide` and `controls`, for a figure with these parts and controls. */
export function choiceAttributes<Part extends string, Control extends string>(
  parts: readonly Part[],
  controls: readonly Control[],
): AttributeTable<ChoiceProps<Part, Control>> {
  type Props = ChoiceProps<Part, Control>;
  const setting =
    (shown: boolean) =>
    (given: Attribute, earlier: Props): Props => {
      const show: { [Name in Part]?: boolean } = { ...earlier.show };
      for (const part of someOf(given, parts)) show[part] = shown;
      return { show };
    };
  return {
    show: setting(true),
    hide: setting(false),
    controls: (given) => ({
      controls:
        plain(given.text).toLowerCase() !== 'none' && (asFlag(given) ?? someOf(given, controls)),
    }),
  };
}
