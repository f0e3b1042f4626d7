import { LANGUAGES } from '../../src/words/figure/languages.ts';

/** Each language that the figures speak. */
export const LOCALES: string[] = Object.keys(LANGUAGES);
