import { SCENE_LIMITS } from '../limits.ts';
import { isQuote } from './characters.ts';
import { Cursor } from './cursor.ts';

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

/** Reads what follows a backslash. */
function readEscape(cursor: Cursor): string {
  const code = cursor.match(CODE_ESCAPE);
  if (code) return String.fromCodePoint(parseInt(code.replace(/[ux{}]/gi, ''), 16));
  const character = cursor.text.charAt(cursor.offset++);
  if (/^[\p{L}\d\r\n]?$/u.test(character) && !ESCAPES[character]) {
    cursor.fail('this backslash starts no escape. Write \\\\ for a backslash', cursor.offset - 2);
  }
  return ESCAPES[character] ?? character;
}

/** Whether a field could end here: the object closes, or another key follows. */
function endsField(text: string, offset: number): boolean {
  const ahead = new Cursor(text);
  ahead.offset = offset;
  const comma = ahead.take(',');
  if (ahead.take('}')) return /^[;)`~]?$/.test(ahead.peek());
  return comma && ahead.match(KEY_AND_COLON) !== undefined;
}

/** Reads text in quotes of any style. The cursor is on the opening quote. */
export function readString(cursor: Cursor, isTitle: boolean): string {
  const { text, offset: start } = cursor;
  const opening = text.charAt(start);
  const sign = cursor.signAt(cursor.offset++);
  // A title may hold quotes of its own. A straight quote is closed only by its like, as in JSON.
  // A curly one is closed by the unpaired quote after which the scene goes on.
  let innerQuotes = 0;
  const closes = (character: string): boolean => {
    if (isTitle && isQuote(opening)) return character === opening;
    if (cursor.signAt(cursor.offset - 1) !== sign) return false;
    if (!isTitle) return true;
    if (character === '”' && innerQuotes > 0) {
      innerQuotes--;
      return false;
    }
    if (endsField(text, cursor.offset)) return true;
    if (character === '“') innerQuotes++;
    return false;
  };

  let result = '';
  while (result.length <= SCENE_LIMITS.titleLength) {
    const character = text.charAt(cursor.offset++);
    const endsLine = character === '\n' || character === '\r';
    if (character === '' || (endsLine && sign !== '`')) {
      const end = endsLine ? 'before the line ends' : 'before the text ends. Was it cut short?';
      cursor.fail(`this quote is not closed ${end}`, start);
    }
    if (closes(character)) return result;
    if (sign === '`' && text.startsWith('${', cursor.offset - 1)) {
      cursor.fail('${…} is code, and nothing in a scene is evaluated', cursor.offset - 1);
    }
    result += character === '\\' ? readEscape(cursor) : character;
  }
  const message = `text in quotes may have at most ${SCENE_LIMITS.titleLength} characters`;
  return cursor.fail(message, start, 'too-large');
}
