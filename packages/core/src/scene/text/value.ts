import { quote } from '../../input/error.ts';
import { SCENE_LIMITS } from '../limits.ts';
import { isQuote, plainWord } from './characters.ts';
import { Cursor } from './cursor.ts';
import { spelledNumber } from './number.ts';
import { readString } from './string.ts';

// None of these belongs in a scene. They are read so that the check can name their field.
const CONSTANTS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['undefined', undefined],
  ['NaN', NaN],
  ['Infinity', Infinity],
  ['-Infinity', -Infinity],
]);
const MOST_ITEMS = Math.max(SCENE_LIMITS.balls, SCENE_LIMITS.obstacles);
const MOST_KEYS = 100;
// A ball or an obstacle is at most 10 values.
const MOST_VALUES = 10 * (SCENE_LIMITS.balls + SCENE_LIMITS.obstacles) + MOST_KEYS;

/** Hears of each key and list item, with the path to it and the offset where it starts. */
export type FieldListener = (trail: readonly (string | number)[], offset: number) => void;

/** Reads one value of JSON or of a JavaScript literal. */
export class ValueReader {
  private readonly cursor: Cursor;
  private readonly onField: FieldListener | undefined;
  private values = 0;

  constructor(cursor: Cursor, onField?: FieldListener) {
    this.cursor = cursor;
    this.onField = onField;
  }

  read(): unknown {
    const { cursor } = this;
    const sign = cursor.peek();
    this.limit(++this.values, MOST_VALUES, 'values in the text');
    if (isQuote(sign)) return readString(cursor, cursor.trail.at(-1) === 'title');
    if (sign !== '{' && sign !== '[') return this.readWord();
    this.limit(cursor.trail.length + 1, SCENE_LIMITS.nesting, 'brackets open at once');
    cursor.offset++;
    return sign === '{' ? this.readObject() : this.readList();
  }

  private readWord(): unknown {
    const { cursor } = this;
    const start = cursor.offset;
    const word = cursor.word();
    const number = spelledNumber(word);
    if (number !== undefined) return number;
    if (CONSTANTS.has(word)) return CONSTANTS.get(word);
    const what = `a value for ${cursor.trail.join('.')}`;
    if (word === '') cursor.expected(what);
    const advice = 'Numbers are plain decimals, text needs quotes, and nothing is evaluated';
    return cursor.fail(`expected ${what}, but found ${quote(word)}. ${advice}`, start);
  }

  private readKey(): string {
    const cursor: Cursor = this.cursor;
    const start = cursor.offset;
    if (isQuote(cursor.peek())) return plainWord(readString(cursor, false));
    const key = plainWord(cursor.word());
    if (/^[\p{L}_$]/u.test(key)) return key;
    cursor.offset = start;
    const advice = /^\d/.test(key) ? '. Write numbers like 1234.5, with no comma' : '';
    cursor.expected('a key or "}"', advice);
  }

  private readObject(): Record<string, unknown> {
    const { cursor } = this;
    const object: Record<string, unknown> = {};
    for (let count = 1; !cursor.take('}'); count++) {
      this.limit(count, MOST_KEYS, 'keys in an object');
      const start = cursor.offset;
      const key = this.readKey();
      cursor.trail.push(key);
      this.onField?.(cursor.trail, start);
      if (Object.hasOwn(object, key)) {
        cursor.fail(`${cursor.trail.join('.')} is given twice`, start, 'duplicate-key');
      }
      if (!cursor.take(':')) cursor.expected(`":" after the key ${quote(key)}`);
      // Assigning to `__proto__` would replace the prototype, and the key would go unseen.
      if (key === '__proto__')
        Object.defineProperty(object, key, { value: this.read(), enumerable: true });
      else object[key] = this.read();
      this.endField('}');
    }
    return object;
  }

  private readList(): unknown[] {
    const { cursor } = this;
    const list: unknown[] = [];
    while (!cursor.take(']')) {
      this.limit(list.length + 1, MOST_ITEMS, `items in ${cursor.trail.join('.')}`);
      cursor.trail.push(list.length);
      this.onField?.(cursor.trail, cursor.offset);
      list.push(this.read());
      this.endField(']');
    }
    return list;
  }

  private endField(closing: string): void {
    const { cursor } = this;
    if (!cursor.take(',') && cursor.peek() !== closing) {
      cursor.expected(`"," or "${closing}" after ${cursor.trail.join('.')}`);
    }
    cursor.trail.pop();
  }

  private limit(count: number, most: number, what: string): void {
    const { cursor } = this;
    if (count > most)
      cursor.fail(`there may be at most ${most} ${what}`, cursor.offset, 'too-large');
  }
}
