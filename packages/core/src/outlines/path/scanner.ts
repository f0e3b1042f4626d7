import { CaromError, quote } from '../../input/error.ts';

const SPACE = /[ \t\n\f\r]*/y;
const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
const FLAG = /[01]/y;
/** Browsers let a comma follow a command's last number too. */
const SEPARATOR = /[ \t\n\f\r]*,?[ \t\n\f\r]*/y;
/** A curve's arcs can be far larger than the curve, and must still fit a double. */
export const LARGEST_COORDINATE: number = 1e150;

/** Reads the tokens of path data, and says where it goes wrong. */
export class Scanner {
  readonly #text: string;
  readonly #path: string;
  #at = 0;

  constructor(text: string, path: string) {
    this.#text = text;
    this.#path = path;
    this.#match(SPACE);
  }

  get isDone(): boolean {
    return this.#at === this.#text.length;
  }

  /** The command's letter, if one that matches comes next. */
  command(letters: RegExp): string | undefined {
    const letter = this.#match(letters);
    this.#match(SPACE);
    return letter;
  }

  number(expected: string): number {
    return this.#value(NUMBER, expected);
  }

  /** A flag is one digit, so `a1 1 0 011 1` needs no spaces. */
  flag(): boolean {
    return this.#value(FLAG, 'a flag, 0 or 1') === 1;
  }

  fail(expected: string): never {
    const rest = this.#text.slice(this.#at, this.#at + 12);
    const found = rest ? `has ${quote(rest)}` : 'ends';
    const message = `${this.#path} needs ${expected} at character ${this.#at + 1}, but ${found}`;
    throw new CaromError('syntax', this.#path, this.#text, message, { type: 'path' });
  }

  #value(pattern: RegExp, expected: string): number {
    const start = this.#at;
    const value = Number(this.#match(pattern) ?? this.fail(expected));
    if (Math.abs(value) > LARGEST_COORDINATE) {
      this.#at = start;
      this.fail(`a number within ±${LARGEST_COORDINATE}`);
    }
    this.#match(SEPARATOR);
    return value;
  }

  #match(pattern: RegExp): string | undefined {
    const start = (pattern.lastIndex = this.#at);
    if (!pattern.test(this.#text)) return undefined;
    this.#at = pattern.lastIndex;
    return this.#text.slice(start, this.#at);
  }
}
