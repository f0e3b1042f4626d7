import { CaromError, refuse } from '../../input/error.ts';
import { checkSize, SCENE_LIMITS } from '../limits.ts';

// Every version's link is `v<version>.<length of body>.<body>.<checksum>`. The length tells a cut
// link from a damaged one. It ends in a letter or digit, as chat programs drop final punctuation.

const HEAD = /^v(\d{1,6})\.(\d{1,9})\./;
const PART_OF_HEAD = /^v(?:\d+(?:\.\d*)?)?$/;
const CHECKSUM_LENGTH = 8;
const NO_HEAD = 'it does not start as a scene link does';
const PIECE = 65_536;

/** CRC-32, as in zip and PNG, of ASCII text. */
export function checksum(text: string): string {
  let crc = -1;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return (~crc >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

export function refuseDamaged(link: string, why: string): never {
  throw new CaromError('damaged-link', '', link, `The link is damaged: ${why}. Copy it again`);
}

function refuseCut(link: string, why: string): never {
  throw new CaromError('cut-link', '', link, `The link is cut short: ${why}. Copy all of it`);
}

export function seal(version: number, body: string): string {
  const content = `v${version}.${body.length}.${body}.`;
  checkSize(content.length + CHECKSUM_LENGTH, SCENE_LIMITS.textLength, 'link', 'characters');
  return content + checksum(content);
}

/** Undoes what mail programs do: wrapping and escaping. `join` gives a flat string, and `replace` may not. */
function unescaped(text: string): string {
  return text
    .replace(/(?:%[0-7][\da-f])+/gi, decodeURIComponent)
    .split(/[\s\p{Cf}]+/u)
    .join('');
}

/**
 * The fragment of an address, unescaped. It goes a piece at a time, since `replace` holds all its
 * matches at once, and stops when it has more than the link's head allows.
 */
function bareLink(text: string): string {
  let link = '';
  let length: number | undefined;
  for (let start = text.indexOf('#') + 1; start < text.length;) {
    let end = start + PIECE;
    // No piece may end inside an escape or a surrogate pair.
    if (end < text.length)
      end -= /%.?$|[\ud800-\udbff]$/.exec(text.slice(end - 2, end))?.[0].length ?? 0;
    link += unescaped(text.slice(start, end));
    start = end;
    if (link.length < PIECE) continue;
    length ??= Number(HEAD.exec(link)?.[2] ?? 0);
    if (link.length > length + PIECE) {
      refuseDamaged(text, length > 0 ? 'it is longer than it should be' : NO_HEAD);
    }
  }
  return link;
}

/** The contents of a link that has arrived whole. */
export function unseal(text: string): { version: number; body: string } {
  if (typeof text !== 'string') refuse('wrong-type', 'link', text, 'text');
  checkSize(text.length, SCENE_LIMITS.textLength, '', 'characters');
  const link = bareLink(text);
  if (link === '') throw new CaromError('empty', '', text, 'The link is empty: it holds no scene');
  if (PART_OF_HEAD.test(link)) refuseCut(text, 'only its first characters are here');
  const head = HEAD.exec(link) ?? refuseDamaged(text, NO_HEAD);

  const bodyEnd = head[0].length + Number(head[2]);
  const length = bodyEnd + 1 + CHECKSUM_LENGTH;
  const hasEnding = /\.[\da-f]{8}$/.test(link.slice(head[0].length).slice(-9));
  if (link.length < length && !hasEnding) {
    refuseCut(text, `it has ${link.length} of its ${length} characters`);
  }
  if (link.length !== length) {
    refuseDamaged(text, `it has ${link.length} characters, and should have ${length}`);
  }
  const body = link.slice(head[0].length, bodyEnd);
  const sum = checksum(link.slice(0, -CHECKSUM_LENGTH));
  if (/[^\w-]/.test(body) || !link.endsWith(sum))
    refuseDamaged(text, 'some characters have changed');
  return { version: Number(head[1]), body };
}
