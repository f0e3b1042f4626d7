import { parseActivity, rangeAround, type Question, type Range } from '@carom/activity';
import { CaromError, numberAt, type Scene } from '@carom/core';
import { attempt } from '@carom/react';
import type { Text } from '../words.ts';
import { BLANK } from './draft.ts';
import { reworded } from './wording.ts';

const problems = new WeakMap<Question, Error | null>();

function check(question: Question): void {
  parseActivity({ ...BLANK, questions: [question] });
  const { text, ask } = question;
  const options = (ask.kind === 'choice' && ask.options) || [];
  if ([text, ...options.map((one) => one.text)].some((one) => one.trim() === ''))
    throw new CaromError('empty', 'text', '', 'The question or one of its options has no text');
}

/** Why a question cannot be set, or null if it can. */
export function problemOf(question: Question): Error | null {
  if (!problems.has(question)) problems.set(question, attempt(() => check(question)).error);
  return problems.get(question) ?? null;
}

export function freeName(stem: string, taken: readonly (string | undefined)[]): string {
  let count = 1;
  while (taken.includes(`${stem}${count}`)) count++;
  return `${stem}${count}`;
}

/** The question with a change. Words that the teacher has not touched follow it. */
export const changed = (question: Question, change: Partial<Question>, text: Text): Question =>
  reworded({ ...question, ...change }, question, text);

/** The question on another scene. A range follows a number that has changed, and goes if its number has. */
export function onScene(question: Question, scene: Scene, text: Text): Question {
  const ranges = Object.entries(question.vary ?? {}).flatMap(([path, range]): [string, Range][] => {
    const [before, now] = [question.scene, scene].map(
      (one) => attempt(() => numberAt(one, path)).value,
    );
    return now === undefined || now === null
      ? []
      : [[path, before === now ? range : rangeAround(scene, path)]];
  });
  return changed(question, { scene, vary: Object.fromEntries(ranges) }, text);
}
