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

/** The ASCII sign that a character stands for, or else the character itself. */
export function plain(character: string): string {
  if (character < '\x80') return character;
  if (character >= '！' && character <= '～') {
    return String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET);
  }
  for (const sign in LOOK_ALIKES) if (LOOK_ALIKES[sign]?.includes(character)) return sign;
  return character;
}

/** A word with plain signs, and without invisible characters or space around it. */
export function plainWord(word: string): string {
  if (!/[^!-~]/.test(word)) return word;
  return word
    .replace(/\p{Cf}/gu, '')
    .replace(/[^ -~]/g, plain)
    .trim();
}

export function isQuote(sign: string): boolean {
  return sign === '"' || sign === "'" || sign === '`';
}
