import type { Catalogue } from '../catalogue.ts';
import type { WordsOf } from '../words.ts';
import { en } from './en.ts';
import { zh } from './zh.ts';

/** The texts that every figure needs: its frame, its view and the names of things. */
export const FIGURE_TEXTS: Catalogue<typeof en> = { en, zh };

export type FigureWords = WordsOf<typeof en>;
