import type { LabWords } from '../../words/lab/index.ts';

/** A teacher writes the laboratory's settings, so what is wrong with one is said in their language. */
export function refuseSetting(words: LabWords, ...message: Parameters<LabWords['say']>): never {
  throw new Error(words.say(...message));
}
