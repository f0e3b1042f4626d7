import { ALL_TEXTS } from '../../react/src/words/all.ts';
import { LAB_TEXTS } from '../../react/src/words/lab/index.ts';
import { PRESENT_TEXTS } from '../../react/src/words/present/index.ts';
import { SWEEP_TEXTS } from '../../react/src/words/sweep/index.ts';

/** The kit's keys beyond the sweeps', so that a script can check `messages` without their texts. */
export const OTHER_MESSAGE_KEYS: readonly string[] = Object.keys({
  ...ALL_TEXTS.en,
  ...LAB_TEXTS.en,
  ...PRESENT_TEXTS.en,
}).filter((key) => !Object.hasOwn(SWEEP_TEXTS.en, key));
