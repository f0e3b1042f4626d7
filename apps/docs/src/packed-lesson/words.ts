import { catalogue } from '../parts/catalogue.ts';
import type { Words } from './words/en.ts';

export const WORDS = catalogue(import.meta.glob<{ words: Words }>('./words/*.ts', { eager: true }));
