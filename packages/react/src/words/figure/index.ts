import type { Catalogue } from '../catalogue.ts';
import type { WordsOf } from '../words.ts';
import type { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

/** The texts that every figure needs: its frame, its view and the names of things. */
export const FIGURE_TEXTS: Catalogue<typeof en> = LANGUAGES;

export type FigureWords = WordsOf<typeof en>;
