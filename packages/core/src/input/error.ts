/** What kind of mistake an error reports. Codes stay the same from release to release. */
export type ErrorCode =
  | 'wrong-type'
  | 'not-finite'
  | 'out-of-range'
  | 'unknown-kind'
  | 'missing-key'
  | 'unknown-key'
  | 'duplicate-key'
  | 'newer-version'
  | 'too-large'
  | 'empty'
  | 'syntax'
  | 'cut-link'
  | 'damaged-link'
  | 'busy';

/** A place in a text. Both count from 1. */
export interface TextPosition {
  readonly line: number;
  readonly column: number;
}

/** What a field should have held, for wording an error in any language. Only what applies is present. */
export interface Expected {
  /** `path` is SVG path data, and `direction` a vector other than zero. Later releases may add types. */
  readonly type?:
    | 'number'
    | 'whole'
    | 'text'
    | 'color'
    | 'path'
    | 'flag'
    | 'list'
    | 'object'
    | 'direction'
    | 'json';
  /** The least number allowed. For a list or text, the least length. */
  readonly min?: number;
  /** The number must be more than this. */
  readonly above?: number;
  /** The greatest number allowed. With the code `too-large`, the limit that was passed. */
  readonly max?: number;
  /** The keys, kinds or values allowed. */
  readonly oneOf?: readonly (string | number)[];
  /** The word that was probably meant. */
  readonly likely?: string;
  /** The path of the item that already has this id. */
  readonly usedBy?: string;
}

const LONGEST_QUOTE = 60;

/** A value as an error message shows it. Never throws, and never grows long. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** "a", "b" or "c". */
export function listChoices(choices: readonly unknown[]): string {
  const quoted = choices.map(quote);
  return [quoted.slice(0, -1).join(', '), quoted.at(-1)].filter(Boolean).join(' or ');
}

/** Bad input. */
export class CaromError extends Error {
  override readonly name = 'CaromError';
  /** What kind of mistake it is. */
  declare readonly code: ErrorCode;
  /** The field at fault, such as `obstacles.2.radius`. Empty when it is the input as a whole. */
  declare readonly path: string;
  /** What the field held. */
  declare readonly value: unknown;
  /** What it should have held, where that can be said in a few facts. */
  declare readonly expected?: Expected;
  /** The line of the mistake, from 1, if the input was text. */
  declare readonly line?: number;
  /** Its column, from 1. */
  declare readonly column?: number;

  constructor(code: ErrorCode, path: string, value: unknown, message: string, expected?: Expected) {
    super(message);
    this.code = code;
    this.path = path;
    this.value = value;
    if (expected) this.expected = expected;
  }
}

/** The same error, saying where in a text the mistake is. */
export function placed(error: CaromError, at: TextPosition): CaromError {
  const { code, path, value, message, expected } = error;
  const located = `Line ${at.line}, column ${at.column}: ${message}`;
  return Object.assign(new CaromError(code, path, value, located, expected), at);
}

/** Throws the error for a field that is not what it must be. */
export function refuse(
  code: ErrorCode,
  path: string,
  value: unknown,
  words: string,
  expected?: Expected,
): never {
  const message = `${path} must be ${words}, but is ${quote(value)}`;
  throw new CaromError(code, path, value, message, expected);
}
