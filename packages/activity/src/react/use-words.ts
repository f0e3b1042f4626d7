'use client';

import {
  EXERCISE_TEXTS,
  joinCatalogues,
  useWordsFrom,
  type LocaleProps,
  type Words,
} from '@carom/react';
import { TEXTS } from '../words/index.ts';

const ALL = /* @__PURE__ */ joinCatalogues(EXERCISE_TEXTS, TEXTS);

export type ActivityWords = Words<typeof ALL.en>;

export const useActivityWords = (props?: LocaleProps): ActivityWords => useWordsFrom(ALL, props);
