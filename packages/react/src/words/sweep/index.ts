import { joinCatalogues, type Catalogue } from '../catalogue.ts';
import { FIGURE_TEXTS } from '../figure/index.ts';
import type { WordsOf } from '../words.ts';
import type { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

type Texts = typeof FIGURE_TEXTS.en & typeof en;

/** The texts of the sweeps, with those of every figure. */
export const SWEEP_TEXTS: Catalogue<Texts> = /* @__PURE__ */ joinCatalogues(
  FIGURE_TEXTS,
  LANGUAGES,
);

export type SweepWords = WordsOf<Texts>;
