import { CLASSICS } from './classics.ts';
import type { Exhibit } from './exhibit.ts';
import { TEXTBOOK } from './textbook.ts';

export type ExhibitName = keyof typeof CLASSICS | keyof typeof TEXTBOOK;

export const EXHIBITS: Readonly<Record<ExhibitName, Exhibit>> = { ...CLASSICS, ...TEXTBOOK };
