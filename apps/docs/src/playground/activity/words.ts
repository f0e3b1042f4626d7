import { useMemo } from 'react';
import { catalogue } from '../../parts/catalogue.ts';
import { useLanguage, useWords } from '../../parts/language.ts';
import type { Words } from './words/en.ts';

export const WORDS = catalogue(import.meta.glob<{ words: Words }>('./words/*.ts', { eager: true }));

/** The mode's words, with their language for what the package words. */
export interface Text {
  readonly words: Words;
  readonly locale: string;
}

export function useActivityText(): Text {
  const [words, locale] = [useWords(WORDS), useLanguage()];
  return useMemo(() => ({ words, locale }), [words, locale]);
}
