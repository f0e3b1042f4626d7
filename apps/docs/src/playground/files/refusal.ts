import { WORDS } from '../words.ts';
import type { Words } from '../words/en.ts';

/** One of the playground's own errors. It is put into words where it is shown, in that language. */
export class Refusal extends Error {
  readonly say: (refusals: Words['refusals']) => string;

  constructor(say: Refusal['say']) {
    super(say(WORDS.en.refusals));
    this.say = say;
  }
}
