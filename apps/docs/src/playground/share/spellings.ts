/** How one kind of value is written as text, in an address or an attribute, and as a JSX prop. */
export interface Spelling<Value> {
  /** Undefined for text that is no such value. */
  readonly read: (text: string) => Value | undefined;
  readonly write: (value: Value) => string;
  /** What follows the prop's name. */
  readonly code: (value: Value) => string;
}

function flagIn(text: string): boolean | undefined {
  if (/^(false|none)$/i.test(text)) return false;
  return /^(true|locked|controls|autoplay|naive|)$/i.test(text) ? true : undefined;
}

/** The names in a list, with `ends-only` as `endsOnly`. Only plain words pass, since they go into code. */
function namesIn(text: string): string[] {
  return text
    .split(/[\s,]+/)
    .filter((word) => /^[\w.*-]+$/.test(word))
    .map((word) => word.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()));
}

export const FLAG: Spelling<boolean> = {
  read: flagIn,
  write: String,
  code: (on) => (on ? '' : '={false}'),
};

export const NAMES: Spelling<readonly string[]> = {
  read: namesIn,
  write: (names) => names.join(' '),
  code: (names) => `={[${names.map((name) => `'${name}'`).join(', ')}]}`,
};

/** Paths, ranges and graphs. No quote or bracket passes, since they go into code. */
function termsIn(text: string): string[] {
  return text.split(/[\s,]+/).filter((word) => /^[\p{L}\p{N}_.:@+-]+$/u.test(word));
}

export const TERMS: Spelling<readonly string[]> = { ...NAMES, read: termsIn };

export const TERM: Spelling<string> = {
  read: (text) => termsIn(text)[0],
  write: String,
  code: (term) => `="${term}"`,
};

export const NUMBERS: Spelling<readonly number[]> = {
  read: (text) => termsIn(text).map(Number).filter(Number.isFinite),
  write: (numbers) => numbers.join(' '),
  code: (numbers) => `={[${numbers.join(', ')}]}`,
};

/** All, none, or those named. */
export function flagOrNames(none: string): Spelling<boolean | readonly string[]> {
  return {
    read: (text) => flagIn(text) ?? namesIn(text),
    write: (value) => (typeof value === 'boolean' ? `${value || none}` : NAMES.write(value)),
    code: (value) => (typeof value === 'boolean' ? FLAG.code(value) : NAMES.code(value)),
  };
}

export function numberWhere(isAllowed: (value: number) => boolean): Spelling<number | null> & {
  readonly read: (text: string) => number | undefined;
} {
  return {
    read: (text) => (text !== '' && isAllowed(Number(text)) ? Number(text) : undefined),
    write: String,
    code: (value) => `={${value}}`,
  };
}

export function oneOf<Name extends string>(names: readonly Name[]): Spelling<Name> {
  return {
    read: (text) => names.find((name) => name === text.toLowerCase()),
    write: String,
    code: (name) => `="${name}"`,
  };
}

/** Switches, which the kit takes as a record. */
export function someOf<Name extends string>(names: readonly Name[]): Spelling<readonly Name[]> {
  return {
    read: (text) =>
      [...new Set(namesIn(text))].flatMap((word) => names.filter((name) => name === word)),
    write: NAMES.write,
    code: (chosen) => `={{ ${chosen.map((name) => `${name}: true`).join(', ')} }}`,
  };
}

/** A prop's value as the text of an attribute: `{['a', 'b']}` and `{{ a: true, b: true }}` are `a, b`. */
export function textOfCode(code: string): string {
  return code.replace(/\w+\s*:\s*false|:\s*true|[={}[\]'"]/g, '').trim();
}
