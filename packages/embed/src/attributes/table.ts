import { ElementError, type Phrase } from '../words/index.ts';

/** One attribute as it was written. */
export interface Attribute {
  readonly name: string;
  readonly text: string;
}

/** An element's attributes by name, each with the way to turn it into props. */
export type AttributeTable<Props> = Readonly<
  Record<string, (attribute: Attribute, earlier: Partial<Props>) => Partial<Props>>
>;

const LONGEST_QUOTE = 60;

function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** Throws the error for an attribute that is not what it must be. */
export function refuse({ name, text }: Attribute, expected: Phrase): never {
  throw new ElementError({ key: 'attribute.bad', values: { name, expected, text: quote(text) } });
}

/** Throws the error for one unknown name in an attribute. */
export function refuseWord({ name }: Attribute, word: string, known: Phrase): never {
  throw new ElementError({ key: 'attribute.unknown', values: { name, word: quote(word), known } });
}

/** The props that an element's sound attributes ask for, and the error of the first bad one. */
export function readAttributes<Props>(
  element: Element,
  table: AttributeTable<Props>,
): { props: Partial<Props>; error: Error | null } {
  const props: Partial<Props> = {};
  let error: Error | null = null;
  for (const [name, read] of Object.entries(table)) {
    const text = element.getAttribute(name);
    try {
      if (text !== null) Object.assign(props, read({ name, text }, props));
    } catch (thrown) {
      if (!(thrown instanceof Error)) throw thrown;
      error ??= thrown;
    }
  }
  return { props, error };
}
