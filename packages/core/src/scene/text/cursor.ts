import {
  CaromError,
  placed,
  type ErrorCode,
  type Expected,
  quote,
  type TextPosition,
} from '../../input/error.ts';
import { LONGEST_WORD, plain } from './characters.ts';

export const SPACE = /[\s\u0085\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const WORD_END = /[\s{}[\](),:;"'`/#]/;

/** The line and column of an offset, as a text editor shows them. */
export function positionOf(text: string, offset: number): TextPosition {
  let line = 1;
  let lineStart = text.startsWith('\ufeff') && offset > 0 ? 1 : 0;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) {
      line++;
      lineStart = at + 1;
    }
  }
  return { line, column: offset - lineStart + 1 };
}

/** A place in a scene's text, which moves on as the text is read. */
export class Cursor {
  readonly text: string;
  offset = 0;
  /** The keys and indices that lead to the value being read. */
  readonly trail: (string | number)[] = [];

  constructor(text: string) {
    this.text = text;
  }

  /** Moves past a sticky pattern, and returns what it matched. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return undefined;
    const start = this.offset;
    this.offset = pattern.lastIndex;
    return this.text.slice(start, this.offset);
  }

  /** Moves past space and comments, and returns the next sign: empty at the end of the text. */
  peek(): string {
    for (;;) {
      const next = this.text.charAt(this.offset);
      if (next <= ' ' || next > '~') this.match(SPACE);
      const sign = this.signAt(this.offset);
      if (sign !== '/' && sign !== '#') return sign;
      const second = this.signAt(this.offset + 1);
      if (sign === '#' || second === '/') this.match(REST_OF_LINE);
      else if (second === '*') this.skipBlockComment();
      else return sign;
    }
  }

  /** Moves past the next sign if it is this one. */
  take(sign: string): boolean {
    if (this.peek() !== sign) return false;
    this.offset++;
    return true;
  }

  /** Moves past a run of characters with no space or punctuation in it. */
  word(): string {
    const start = this.offset;
    const end = Math.min(this.text.length, start + LONGEST_WORD + 1);
    while (this.offset < end && !WORD_END.test(this.signAt(this.offset))) this.offset++;
    if (this.offset - start > LONGEST_WORD) {
      this.tooLarge(LONGEST_WORD, 'characters in a number or a key', start);
    }
    return this.text.slice(start, this.offset);
  }

  signAt(offset: number): string {
    return plain(this.text.charAt(offset));
  }

  fail(
    message: string,
    offset: number = this.offset,
    code: ErrorCode = 'syntax',
    expected?: Expected,
  ): never {
    const at = positionOf(this.text, offset);
    throw placed(
      new CaromError(code, this.trail.join('.'), this.tokenAt(offset), message, expected),
      at,
    );
  }

  tooLarge(max: number, what: string, offset: number = this.offset): never {
    this.fail(`there may be at most ${max} ${what}`, offset, 'too-large', { max });
  }

  /** Throws the error for a place that holds something other than what the grammar needs. */
  expected(what: string, advice: string = ''): never {
    const ended = this.peek() === '';
    const found = ended
      ? 'the text ends. Was it cut short?'
      : `found ${quote(this.tokenAt(this.offset))}${advice}`;
    this.fail(`expected ${what}, but ${found}`);
  }

  private tokenAt(offset: number): string {
    const ahead = this.text.slice(offset, offset + 40);
    return /^(?:"[^"\r\n]*"|[\p{L}\d_$.+-]+|[^])/u.exec(ahead)?.[0] ?? '';
  }

  private skipBlockComment(): void {
    const end = this.text.indexOf('*/', this.offset + 2);
    if (end < 0) this.fail('this comment is never closed with */');
    this.offset = end + 2;
  }
}
