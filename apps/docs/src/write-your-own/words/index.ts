import { en } from './en.ts';
import { zh } from './zh.ts';

export const WORDS = { en, zh };
