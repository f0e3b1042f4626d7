// How text and queries become terms. Chinese has no spaces, so it goes by pairs of characters.

export const WORD = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+/gu;
const HAN = /\p{Script=Han}/u;
const SMALL_WORDS = new Set(
  'a an and are do does for how i in is of on the to what why with'.split(' '),
);

export const isHan = (word: string): boolean => HAN.test(word);

/** One form for a word's spellings and endings: "tunneling" and "tunnelled", "centres" and "center". */
function stemOf(word: string): string {
  const plain = word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  if (plain.length < 4) return plain;
  return plain
    .replace(/ies$/, 'y')
    .replace(/([^s])s$/, '$1')
    .replace(/^(.{3,})(?:ing|ed)$/, '$1')
    .replace(/tre$/, 'ter')
    .replace(/^(.{3,})our/, '$1or')
    .replace(/iz(?=e?$|ation)/, 'is')
    .replace(/^(.{3,})e$/, '$1')
    .replace(/([a-z])\1$/, '$1');
}

function pairsOf(word: string): string[] {
  const characters = Array.from(word);
  return characters.slice(1).map((second, index) => `${characters[index]}${second}`);
}

/** A name from code is also found by its parts, and Chinese by single characters. */
export function indexTerms(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap((word) => {
    if (isHan(word)) return [...pairsOf(word), ...Array.from(word)];
    const parts = word
      .replace(/([a-z])([A-Z])/g, '$1_$2')
      .split('_')
      .filter(Boolean);
    return [word, ...(parts.length > 1 ? parts : [])].map(stemOf);
  });
}

/** The words of a query that matter. */
export function wordsOf(query: string): string[] {
  const words = query.normalize('NFKC').match(WORD) ?? [];
  const large = words.filter((word) => !SMALL_WORDS.has(word.toLowerCase()));
  return large.length > 0 ? large : words;
}

export function queryTerms(word: string): string[] {
  if (!isHan(word)) return [stemOf(word)];
  const pairs = pairsOf(word);
  return pairs.length > 0 ? pairs : [word];
}
