import { TextBuilder } from '../text-builder.ts';
import { isQuote, ORDINARY_TEXT } from './characters.ts';
import { Cursor, SPACE } from './cursor.ts';

const ESCAPES: Readonly<Record<string, string>> = {
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '0': '\0',
};
const CODE_ESCAPE = /u[\da-f]{4}|x[\da-f]{2}|u\{(?:10|0?[\da-f])?[\da-f]{1,4}\}/iy;
const KEY_AND_COLON = /[^\p{L}\s]?[ \w$]{1,40}[^\p{L}\s]?\s*[:：]/uy;
const LOOK_AHEAD = 10_000;

/**
 * How the end of a string is told. A `word`, such as a key or a kind, holds no quotes. `prose` and
 * a `title` may, and after a title there is only the rest of the scene.
 */
export type StringSort = 'word' | 'prose' | 'title';

/** Reads what follows a backslash. */
function readEscape(cursor: Cursor): string {
  const letter = ESCAPES[cursor.text.charAt(cursor.offset)];
  if (letter) {
    cursor.offset++;
    return letter;
  }
  const code = cursor.match(CODE_ESCAPE);
  if (code) return String.fromCodePoint(parseInt(code.replace(/[ux{}]/gi, ''), 16));
  const character = cursor.text.charAt(cursor.offset++);
  if (/^[\p{L}\d\r\n]?$/u.test(character)) {
    cursor.fail('this backslash starts no escape. Write \\\\ for a backslash', cursor.offset - 2);
  }
  return character;
}

/** Whether a title could end here: the scene closes, or another key follows. */
function endsTitle({ text, offset }: Cursor): boolean {
  const ahead = new Cursor(text.slice(offset, offset + LOOK_AHEAD));
  const comma = ahead.take(',');
  if (ahead.take('}')) return /^[;)`~]?$/.test(ahead.peek());
  return comma && ahead.match(KEY_AND_COLON) !== undefined;
}

/** Whether other prose could end here: punctuation of the scene, or a comment, follows. */
function endsProse(cursor: Cursor): boolean {
  SPACE.lastIndex = cursor.offset;
  SPACE.test(cursor.text);
  return /^[,:\]}/#]?$/.test(cursor.signAt(SPACE.lastIndex));
}

/** Reads text in quotes of any style, up to `most` characters. The cursor is on the opening quote. */
export function readString(cursor: Cursor, sort: StringSort, most: number): string {
  const { text, offset: start } = cursor;
  const opening = text.charAt(start);
  const sign = cursor.signAt(cursor.offset++);
  // In prose, a straight quote is closed only by its like, as in JSON. A curly one is closed by the
  // unpaired quote after which the scene goes on.
  let innerQuotes = 0;
  const closes = (character: string): boolean => {
    if (sort !== 'word' && isQuote(opening)) return character === opening;
    if (cursor.signAt(cursor.offset - 1) !== sign) return false;
    if (sort === 'word') return true;
    if (character === '”' && innerQuotes > 0) {
      innerQuotes--;
      return false;
    }
    if (sort === 'title' ? endsTitle(cursor) : endsProse(cursor)) return true;
    if (character === '“') innerQuotes++;
    return false;
  };

  const result = new TextBuilder();
  for (;;) {
    result.add(cursor.match(ORDINARY_TEXT) ?? '');
    if (result.length > most) cursor.tooLarge(most, 'characters in these quotes', start);
    const character = text.charAt(cursor.offset++);
    const endsLine = character === '\n' || character === '\r';
    if (character === '' || (endsLine && sign !== '`')) {
      const end = endsLine ? 'before the line ends' : 'before the text ends. Was it cut short?';
      cursor.fail(`this quote is not closed ${end}`, start);
    }
    if (closes(character)) return result.toString();
    if (sign === '`' && text.startsWith('${', cursor.offset - 1)) {
      cursor.fail('${…} is code, and nothing in a scene is evaluated', cursor.offset - 1);
    }
    result.add(character === '\\' ? readEscape(cursor) : character);
  }
}
