import { catalogue } from '../parts/catalogue.ts';
import { useWords } from '../parts/language.ts';
import type { Words } from './words/en.ts';

export const WORDS = catalogue(import.meta.glob<{ words: Words }>('./words/*.ts', { eager: true }));

export function useText(): Words {
  return useWords(WORDS);
}
