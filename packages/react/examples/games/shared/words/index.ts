import type { Catalogue } from '@carom/react';
import type { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

export const COMMON: Catalogue<typeof en> = LANGUAGES;
