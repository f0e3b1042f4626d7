'use client';

import { ALL_TEXTS } from './all.ts';
import { useWordsFrom } from './LocaleProvider.tsx';
import type { LocaleProps, Words } from './words.ts';

/** All the kit's words in the given language, or else that of the nearest figure or `LocaleProvider`. */
export function useWords(props: LocaleProps = {}): Words {
  return useWordsFrom(ALL_TEXTS, props);
}
