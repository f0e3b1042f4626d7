// Word processors, web pages and Chinese keyboards each have their own look-alikes for JSON's signs.

/** Of a number or a key. The exact decimal form of a double can run past 1,000 digits. */
export const LONGEST_WORD = 2000;

const FULL_WIDTH_OFFSET = 0xfee0;
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  '"': '“”„‟″«»「」『』〝〞',
  "'": '‘’‚‛′',
  '-': '−‐‑‒–—﹣',
  ',': '、﹐',
  ':': '﹕∶',
  '.': '。',
  '[': '【',
  ']': '】',
};

const SIGNS = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([sign, others]) =>
    others.split('').map((other) => [other, sign]),
  ),
);

/** A run of text in quotes with nothing that could close it, escape from it or be code. */
export const ORDINARY_TEXT: RegExp = new RegExp(
  `[^\\\\$\\r\\n"'\`＂＇｀${LOOK_ALIKES['"']}${LOOK_ALIKES["'"]}]+`,
  'y',
);

/** The ASCII sign that a character stands for, or else the character itself. */
export function plain(character: string): string {
  const code = character.charCodeAt(0);
  if (code < 0x80) return character;
  if (code > 0xff00 && code < 0xff5f) return String.fromCharCode(code - FULL_WIDTH_OFFSET);
  return SIGNS.get(character) ?? character;
}

/** A word with plain signs, and without invisible characters or space around it. */
export function plainWord(word: string): string {
  if (!/[^!-~]/.test(word)) return word;
  return word
    .replace(/\p{Cf}+/gu, '')
    .replace(/[^ -~]/g, plain)
    .trim();
}

export function isQuote(sign: string): boolean {
  return sign === '"' || sign === "'" || sign === '`';
}
