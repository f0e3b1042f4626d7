import { CaromError } from '@carom/core';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from './base64.ts';
import { checkBytes, checkNotNewer } from './errors.ts';
import { hash } from './hash.ts';
import { ACTIVITY_LIMITS as LIMITS } from './limits.ts';

// A link is `a<version>.<length of body>.<body>.<checksum>`. The body is JSON, deflated, in base64url.

const VERSION = 1;
const HEAD = /^a(\d{1,6})\.(\d{1,9})\./;
const SUM_LENGTH = 8;
// Deflate can grow a thousandfold, so the size is checked after each few bytes.
const PIECE = 4096;

/** Tells a link, alone or in an address, from JSON. */
export const LINK_START = /^\s*(?:[^\s#{]*#)?a\d+\./;
/** Finds a whole link in an export. */
export const WHOLE_LINK = /\ba\d{1,6}\.\d{1,9}\.[\w-]+\.[\da-f]{8}\b/;

const checksum = (body: string): string => hash(body).toString(16).padStart(SUM_LENGTH, '0');

export function pack(json: string): string {
  const bytes = strToU8(json);
  checkBytes(bytes.length, LIMITS.bytes, 'activity');
  const body = toBase64(deflateSync(bytes, { level: 9 }))
    .replace(/=+$/, '')
    .replaceAll('+', '-')
    .replaceAll('/', '_');
  return `a${VERSION}.${body.length}.${body}.${checksum(body)}`;
}

function inflated(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let [json, size] = ['', 0];
  const stream = new Inflate((piece, isLast) => {
    checkBytes((size += piece.length), LIMITS.bytes, 'activity');
    json += decoder.decode(piece, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += PIECE)
    stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  return json;
}

export function unpack(text: string): string {
  checkBytes(text.length, 2 * LIMITS.bytes, 'link');
  // Mail programs wrap and escape.
  const link = text
    .slice(text.indexOf('#') + 1)
    .replace(/%[0-7][\da-f]/gi, decodeURIComponent)
    .replace(/[\s\p{Cf}]+/gu, '');
  const [head = '', version, length] = HEAD.exec(link) ?? [];
  checkNotNewer('link', version, VERSION);
  const [body = '', sum = ''] = link.slice(head.length).split('.');
  if (!head || (body.length <= Number(length) && sum.length < SUM_LENGTH))
    throw new CaromError('cut-link', '', text, 'The link is cut short. Copy all of it');
  try {
    if (sum.slice(0, SUM_LENGTH) === checksum(body))
      return inflated(fromBase64(body.replaceAll('-', '+').replaceAll('_', '/')));
  } catch (error) {
    if (error instanceof CaromError) throw error;
  }
  throw new CaromError('damaged-link', '', text, 'The link is damaged. Copy it again');
}
