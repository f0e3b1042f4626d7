import type { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';
import { zh } from './zh.ts';

export const PRESENT_TEXTS: Catalogue<typeof en> = { en, zh };
