import { joinCatalogues, type Catalogue } from '@carom/react';
import { COMMON } from '../../shared/words/index.ts';
import type { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

export const WORDS: Catalogue<typeof COMMON.en & typeof en> = joinCatalogues(COMMON, LANGUAGES);
