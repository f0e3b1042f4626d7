import { joinCatalogues, type Catalogue } from '../catalogue.ts';
import { ERROR_TEXTS } from '../errors/index.ts';
import { SIMULATION_TEXTS } from '../simulation/index.ts';
import type { Words } from '../words.ts';
import type { en } from './en.ts';
import { LANGUAGES } from './languages.ts';

type Texts = typeof SIMULATION_TEXTS.en & typeof ERROR_TEXTS.en & typeof en;

/** The texts of the laboratory, with those of simulations and the names of a scene's fields. */
export const LAB_TEXTS: Catalogue<Texts> = /* @__PURE__ */ joinCatalogues(
  /* @__PURE__ */ joinCatalogues(SIMULATION_TEXTS, ERROR_TEXTS),
  LANGUAGES,
);

export type LabWords = Words<Texts>;
