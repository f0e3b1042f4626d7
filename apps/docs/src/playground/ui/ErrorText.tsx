import { describeError, useWords } from '@carom/react';
import type { ReactElement } from 'react';
import { Refusal } from '../files/refusal.ts';
import { useText } from '../words.ts';

interface ErrorTextProps {
  readonly error: unknown;
  /** The scene at fault, so that its items have the names that the inspector gives them. */
  readonly scene?: unknown;
}

/** What went wrong, in the reader's language and words. */
export function ErrorText({ error, scene }: ErrorTextProps): ReactElement {
  const [{ refusals }, words] = [useText(), useWords()];
  if (error instanceof Refusal) return <>{error.say(refusals)}</>;
  return <>{error instanceof Error ? describeError(error, words, scene) : String(error)}</>;
}
