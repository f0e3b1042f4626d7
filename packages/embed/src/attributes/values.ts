import { refuse, refuseWord, type Attribute } from './table.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Text as a word processor or a Chinese keyboard leaves it, made plain. */
export function plain(text: string): string {
  return text.normalize('NFKC').replace(/−/g, '-').trim();
}

/** The items of a list, which spaces or commas divide. */
export function items(text: string): string[] {
  return plain(text)
    .split(/[\s,、]+/)
    .filter(Boolean);
}

/** A finite decimal number, or else NaN. */
export function toNumber(text: string): number {
  const value = DECIMAL.test(plain(text)) ? Number(plain(text)) : NaN;
  return Number.isFinite(value) ? value : NaN;
}

/** True or false if the attribute is a switch. Templates write `grid="false"`, and mean it. */
export function asFlag({ name, text }: Attribute): boolean | undefined {
  const word = plain(text).toLowerCase();
  if (word === '' || word === 'true' || word === name) return true;
  return word === 'false' ? false : undefined;
}

export function flag(attribute: Attribute): boolean {
  return asFlag(attribute) ?? refuse(attribute, { key: 'expected.flag' });
}

export function positive(attribute: Attribute, most: number = Infinity): number {
  const value = toNumber(attribute.text);
  if (value > 0 && value <= most) return value;
  return refuse(attribute, {
    key: most < Infinity ? 'expected.upTo' : 'expected.positive',
    values: { most },
  });
}

export function fraction(attribute: Attribute): number {
  const value = toNumber(attribute.text);
  return value >= 0 && value <= 1 ? value : refuse(attribute, { key: 'expected.fraction' });
}

export function hyphenated(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function listed(names: readonly string[]): string {
  return names.map(hyphenated).join(', ');
}

/** Finds a name however it is cased, so that `ends-only` is the kit's `endsOnly`. */
function find<Name extends string>(word: string, names: readonly Name[]): Name | undefined {
  const bare = word.replace(/-/g, '').toLowerCase();
  return names.find((name) => name.toLowerCase() === bare);
}

export function oneOf<Name extends string>(attribute: Attribute, names: readonly Name[]): Name {
  return (
    find(plain(attribute.text), names) ??
    refuse(attribute, { key: 'expected.oneOf', values: { names: listed(names) } })
  );
}

export function someOf<Name extends string>(attribute: Attribute, names: readonly Name[]): Name[] {
  return items(attribute.text).map(
    (word) =>
      find(word, names) ??
      refuseWord(attribute, word, { key: 'known.names', values: { names: listed(names) } }),
  );
}

/** The members of a union. Written as a record, so that the compiler reports one left out. */
export function namesOf<Name extends string>(record: Readonly<Record<Name, true>>): Name[] {
  return Object.keys(record).filter((key): key is Name => key in record);
}
