import { joinCatalogues, type Catalogue } from '../catalogue.ts';
import { HANDLE_TEXTS } from '../handles/index.ts';
import type { WordsOf } from '../words.ts';
import type { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

type Texts = typeof HANDLE_TEXTS.en & typeof en;

/** The texts of simulations, with those of figures and their handles. */
export const SIMULATION_TEXTS: Catalogue<Texts> = /* @__PURE__ */ joinCatalogues(
  HANDLE_TEXTS,
  LANGUAGES,
);

export type SimulationWords = WordsOf<Texts>;
