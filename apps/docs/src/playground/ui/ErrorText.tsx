import { describeError, useWords } from '@carom/react';
import type { ReactElement } from 'react';
import { Refusal } from '../files/refusal.ts';
import { useText } from '../words.ts';

/** What went wrong, in the reader's language and words. */
export function ErrorText({ error }: { readonly error: unknown }): ReactElement {
  const [{ refusals }, words] = [useText(), useWords()];
  if (error instanceof Refusal) return <>{error.say(refusals)}</>;
  return <>{error instanceof Error ? describeError(error, words) : String(error)}</>;
}
