import { quote } from '../../input/error.ts';
import type { Field } from '../fields/field.ts';
import { entryOf, fieldInAnyKind, setKey } from '../fields/walk.ts';
import { SCENE_LIMITS } from '../limits.ts';
import { isQuote, LONGEST_WORD, plainWord } from './characters.ts';
import type { Cursor } from './cursor.ts';
import { spelledNumber } from './number.ts';
import { readString } from './string.ts';

// Some of these belong in no scene. They are read so that the check can name their field.
const CONSTANTS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['undefined', undefined],
  ['NaN', NaN],
  ['Infinity', Infinity],
  ['-Infinity', -Infinity],
]);
const MOST_KEYS = 100;
const LONGEST_UNCOUNTED = 32;

/** Hears of each key and list item, with the path to it and the offset where it starts. */
export type FieldListener = (trail: readonly (string | number)[], offset: number) => void;

function fieldOfKey(parent: Field | undefined, key: string): Field | undefined {
  if (parent?.type === 'record') return entryOf(parent.fields, key);
  if (parent?.type === 'kinds') return fieldInAnyKind(parent, key);
  return parent?.type === 'json' ? parent : undefined;
}

/**
 * Reads one value of JSON or of a JavaScript literal. Its field, where the table has one, says how
 * large it may be and whether its text is the user's own. With a listener, lists come back empty.
 */
export class ValueReader {
  private readonly cursor: Cursor;
  private readonly onField: FieldListener | undefined;
  private values = 0;
  /** Values in `data`, or in no field. They may have any shape, so they can take the most memory. */
  private freeValues = 0;
  private characters = 0;

  constructor(cursor: Cursor, onField?: FieldListener) {
    this.cursor = cursor;
    this.onField = onField;
  }

  read(field: Field | undefined): unknown {
    const { cursor } = this;
    const sign = cursor.peek();
    this.limit(++this.values, SCENE_LIMITS.values, 'values in the text');
    if (!field || field.type === 'json') {
      this.limit(++this.freeValues, SCENE_LIMITS.dataValues, 'values of data');
    }
    if (isQuote(sign)) return this.readQuoted(field);
    if (sign !== '{' && sign !== '[') return this.readWord();
    this.limit(cursor.trail.length + 1, SCENE_LIMITS.nesting, 'brackets open at once');
    cursor.offset++;
    return sign === '{' ? this.readObject(field) : this.readList(field);
  }

  private readQuoted(field: Field | undefined): string {
    const { cursor } = this;
    const isWord = field
      ? field.type !== 'text' && field.type !== 'json'
      : cursor.trail[0] === '$schema';
    if (isWord) {
      return this.countedIfLong(readString(cursor, 'word', SCENE_LIMITS.titleLength));
    }
    const most = field?.type === 'text' ? field.maxLength : SCENE_LIMITS.characters;
    const isTitle = field !== undefined && cursor.trail.length === 1;
    return this.counted(readString(cursor, isTitle ? 'title' : 'prose', most));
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

  private readKey(parent: Field | undefined): string {
    const cursor: Cursor = this.cursor;
    const start = cursor.offset;
    const isData = parent?.type === 'json';
    if (isQuote(cursor.peek())) {
      if (isData) return this.readQuoted(parent);
      return plainWord(this.countedIfLong(readString(cursor, 'word', LONGEST_WORD)));
    }
    const word = this.countedIfLong(cursor.word());
    const key = isData ? word : plainWord(word);
    if (/^[\p{L}_$]/u.test(key)) return key;
    cursor.offset = start;
    const advice = /^\d/.test(key) ? '. Write numbers like 1234.5, with no comma' : '';
    cursor.expected('a key or "}"', advice);
  }

  private readObject(parent: Field | undefined): Record<string, unknown> {
    const { cursor } = this;
    const object: Record<string, unknown> = {};
    for (let count = 1; !cursor.take('}'); count++) {
      if (parent?.type !== 'json') this.limit(count, MOST_KEYS, 'keys in an object');
      const start = cursor.offset;
      const key = this.readKey(parent);
      cursor.trail.push(key);
      this.onField?.(cursor.trail, start);
      if (Object.hasOwn(object, key)) {
        cursor.fail(`${cursor.trail.join('.')} is given twice`, start, 'duplicate-key');
      }
      if (!cursor.take(':')) cursor.expected(`":" after the key ${quote(key)}`);
      const field = fieldOfKey(parent, key);
      if (!field) this.counted(key);
      setKey(object, key, this.read(field));
      this.endField('}');
    }
    return object;
  }

  private readList(parent: Field | undefined): unknown[] {
    const { cursor } = this;
    const item = parent?.type === 'list' ? parent.item : fieldOfKey(parent, '');
    const list: unknown[] = [];
    for (let index = 0; !cursor.take(']'); index++) {
      if (parent?.type === 'list' && index >= parent.maxItems) {
        cursor.tooLarge(parent.maxItems, `items in ${cursor.trail.join('.')}`);
      }
      cursor.trail.push(index);
      this.onField?.(cursor.trail, cursor.offset);
      const value = this.read(item);
      if (!this.onField) list.push(value);
      this.endField(']');
    }
    // A list that grew by `push` keeps room for 16 more.
    return list.slice();
  }

  private endField(closing: string): void {
    const { cursor } = this;
    if (!cursor.take(',') && cursor.peek() !== closing) {
      cursor.expected(`"," or "${closing}" after ${cursor.trail.join('.')}`);
    }
    cursor.trail.pop();
  }

  /** Keys, kinds and numbers in quotes are no part of a scene's own text, but they are short. */
  private countedIfLong(word: string): string {
    return word.length > LONGEST_UNCOUNTED ? this.counted(word) : word;
  }

  private counted(text: string): string {
    this.limit((this.characters += text.length), SCENE_LIMITS.characters, 'characters in quotes');
    return text;
  }

  private limit(count: number, most: number, what: string): void {
    if (count > most) this.cursor.tooLarge(most, what);
  }
}
