import { TextBuilder } from '../text-builder.ts';

// Base64url without padding (RFC 4648). The language itself has none, and the core assumes no host.

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function toBase64(bytes: Iterable<number>): string {
  const letters = new TextBuilder();
  let held = 0;
  let bits = 0;
  for (const byte of bytes) {
    held = (held << 8) | byte;
    for (bits += 8; bits >= 6; bits -= 6) letters.add(ALPHABET.charAt((held >> (bits - 6)) & 63));
  }
  if (bits > 0) letters.add(ALPHABET.charAt((held << (6 - bits)) & 63));
  return letters.toString();
}

/** The text must hold only letters of the alphabet. */
export function fromBase64(text: string): Uint8Array {
  const bytes = new Uint8Array(Math.floor((text.length * 3) / 4));
  let held = 0;
  let bits = 0;
  let length = 0;
  for (const letter of text) {
    held = (held << 6) | ALPHABET.indexOf(letter);
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes[length++] = held >> bits;
  }
  return bytes;
}
