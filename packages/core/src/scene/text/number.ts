import { plainWord } from './characters.ts';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** The number that a word spells. Not `Number` alone, which reads "" as 0. */
export function spelledNumber(word: string): number | undefined {
  if (DECIMAL.test(word)) return Number(word);
  const digits = plainWord(word).replace(/(\d)_(?=\d)/g, '$1');
  return DECIMAL.test(digits) ? Number(digits) : undefined;
}
