import type { Catalogue } from '../catalogue.ts';
import type { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

export const PRESENT_TEXTS: Catalogue<typeof en> = LANGUAGES;
