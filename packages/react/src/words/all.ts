import { joinCatalogues, type Catalogue } from './catalogue.ts';
import { ERROR_TEXTS } from './errors/index.ts';
import { EXERCISE_TEXTS } from './exercise/index.ts';
import type { Messages } from './messages.ts';
import { SIMULATION_TEXTS } from './simulation/index.ts';
import { SWEEP_TEXTS } from './sweep/index.ts';
import { wordsFrom, type LocaleProps, type Words } from './words.ts';

/** Every text of the kit. Its own parts take only their feature's, so that a bundler drops the rest. */
export const ALL_TEXTS: Catalogue<Required<Messages>> = /* @__PURE__ */ joinCatalogues(
  /* @__PURE__ */ joinCatalogues(SWEEP_TEXTS, ERROR_TEXTS),
  /* @__PURE__ */ joinCatalogues(SIMULATION_TEXTS, EXERCISE_TEXTS),
);

/** All the kit's words in a language, outside React. Inside it, use `useWords`. */
export function createWords(props: LocaleProps = {}): Words {
  return wordsFrom(ALL_TEXTS, props);
}
