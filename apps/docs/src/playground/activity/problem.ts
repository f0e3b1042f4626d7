import { describeFlaw, QuestionError, type Question } from '@carom/activity';
import { CaromError } from '@carom/core';
import { describeError } from '@carom/react';
import type { Text } from './words.ts';

/** What is wrong with a question, or with what was to be opened, in the teacher's words. */
export function problemText(error: Error, { words, locale }: Text, question?: Question): string {
  if (error instanceof QuestionError)
    return describeFlaw(error, { locale })[question ? 'why' : 'named'];
  if (!(error instanceof CaromError)) return error.message;
  const { code, value, message, expected } = error;
  if (code === 'empty' && error.path === 'text') return words.unwritten;
  if (code === 'empty' && !question) return words.noActivity;
  if (code.endsWith('-link') || code === 'newer-version') return describeError(error, { locale });
  const [, part, path = ''] = /^questions\.\d+\.(\w+)\.?(.*)$/.exec(error.path) ?? [];
  if (!question || !part) return message;
  if (part === 'text') return words.badName(path);
  if (part === 'ask') return words.badAsk;
  if (/\.(min|max|step)$/.test(path)) return words.badRange;
  return describeError(
    new CaromError(code, path, value, message, expected),
    { locale },
    question.scene,
  );
}
