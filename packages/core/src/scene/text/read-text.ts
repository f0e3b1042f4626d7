import { CaromError, type TextPosition } from '../../input/error.ts';
import type { Format } from '../fields/field.ts';
import { checkSize, SCENE_LIMITS } from '../limits.ts';
import { Cursor, positionOf } from './cursor.ts';
import { type FieldListener, ValueReader } from './value.ts';

// What gets copied along with a scene. The first is a byte-order mark read as Latin-1.
const OPENINGS = [
  /ï»¿/y,
  /(?:`+|~{3,})[ \t]*(?:[a-z][\w-]*(?:[ \t][^\r\n{]*)?)?/iy,
  /export\s+default\b|(?:export\s+)?(?:const|let|var)\s+[\w$]+\s*(?::\s*\w+\s*)?=/y,
  /\(/y,
];
const CLOSINGS = [/as\s+\w+/y, /satisfies\s+\w+/y, /\)/y, /[;；,，]/y, /`+|~{3,}/y];

function skipEach(cursor: Cursor, patterns: readonly RegExp[]): void {
  for (const pattern of patterns) {
    cursor.peek();
    cursor.match(pattern);
  }
}

function refuseStart(cursor: Cursor, name: string): never {
  const start = cursor.offset;
  const one = `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
  const ahead = cursor.text.slice(start, start + 200);
  if (ahead.slice(0, 8).includes('\0')) {
    cursor.fail(`this is not UTF-8 text. If it is ${one} in UTF-16, save it as UTF-8`);
  }
  if (/^(?:\S*#)?v\d+\.\w+\./.test(ahead)) cursor.fail('this is a link. Read it with decodeScene');
  skipEach(cursor, CLOSINGS);
  if (cursor.peek() === '')
    throw new CaromError('empty', '', '', `The text is empty: it holds no ${name}`);
  cursor.offset = start;
  cursor.expected(`${one}, which starts with "{"`);
}

/** The object that a text spells, not yet checked. */
export function readText(text: string, { name, fields }: Format, onField?: FieldListener): unknown {
  checkSize(text.length, SCENE_LIMITS.textLength, '', 'characters');
  const cursor = new Cursor(text);
  skipEach(cursor, OPENINGS);
  if (cursor.peek() !== '{' || cursor.text[cursor.offset + 1] === '\0') refuseStart(cursor, name);
  const value = new ValueReader(cursor, onField).read(fields);
  skipEach(cursor, CLOSINGS);
  if (cursor.peek() !== '') cursor.expected(`nothing more after the ${name}`);
  return value;
}

/**
 * Where a field is written, or for a missing one, the object that lacks it.
 * It reads the text again, so that a good scene pays nothing for positions.
 */
export function locate(text: string, format: Format, path: string): TextPosition | undefined {
  let found: number | undefined;
  const wanted = `${path}.`;
  readText(text, format, (trail, offset) => {
    let matched = 0;
    for (const key of trail) {
      if (!wanted.startsWith(`${key}.`, matched)) return;
      matched += `${key}`.length + 1;
    }
    found = offset;
  });
  return found === undefined ? undefined : positionOf(text, found);
}
