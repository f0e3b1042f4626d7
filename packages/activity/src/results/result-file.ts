import { CaromError, isRecord, parseField, parseFormat } from '@carom/core';
import { drawActivity, encodeActivity, readActivity } from '../draw/activity.ts';
import { checkBytes, checkNotNewer, checkWhole } from '../format/errors.ts';
import { ANY, between, NAME, NUMBER, record } from '../format/fields.ts';
import { ACTIVITY_LIMITS as LIMITS } from '../format/limits.ts';
import type { Activity, DrawnActivity, Response } from '../format/types.ts';
import { POINT } from '../mark/judge.ts';
import { keyOf } from './resume.ts';
import { scoreAnswers, type Answer, type Score } from './score.ts';

/** What a student hands in. It holds no marks. */
export interface Result {
  /** The version of the format. */
  readonly result: 1;
  readonly name: string;
  readonly seed: string;
  readonly answers: readonly Answer[];
  /** The activity that was answered, as a link. */
  readonly activity: string;
}

/** A result, marked against the teacher's own copy of the activity. */
export interface MarkedResult {
  readonly result: Result;
  readonly drawn: DrawnActivity;
  readonly score: Score;
  /** The ids of the questions that had other numbers or another answer in the student's copy, or were not in it. */
  readonly differing: readonly string[];
}

const VERSION = 1;
const MOST_BYTES = 2 * LIMITS.bytes;
const ANSWER = record({
  id: { ...NAME, format: 'id' },
  tries: between(1, LIMITS.tries),
  response: ANY,
});
const RESULT = record({
  result: { type: 'choice', choices: [VERSION] },
  name: NAME,
  seed: NAME,
  answers: { type: 'list', item: ANSWER, maxItems: LIMITS.questions },
  activity: { type: 'text', maxLength: MOST_BYTES },
});

function checkedResult(value: unknown): Result {
  if (!isRecord(value) || value.result === undefined)
    throw new CaromError(
      'missing-key',
      'result',
      undefined,
      'result is missing: this is no result file',
    );
  checkNotNewer('result', value.result, VERSION);
  const result = parseField(RESULT, value, '', 'result') as Result;
  const answers = result.answers.map((answer, index): Answer => {
    checkWhole(answer.tries, `answers.${index}.tries`);
    const field = isRecord(answer.response) ? POINT : NUMBER;
    return {
      ...answer,
      response: parseField(field, answer.response, `answers.${index}.response`) as Response,
    };
  });
  return { ...result, answers };
}

/** Reads a result from an object or a file's text. @throws CaromError naming the field at fault. */
export function parseResult(input: unknown): Result {
  if (typeof input === 'string') checkBytes(input.length, MOST_BYTES, 'result');
  return parseFormat(input, { name: 'result', fields: RESULT }, checkedResult);
}

/** The text of a result file. */
export function writeResult(
  activity: Activity,
  { name, seed, answers }: Pick<Result, 'name' | 'seed' | 'answers'>,
): string {
  const result = { result: VERSION, name, seed, answers, activity: encodeActivity(activity) };
  return `${JSON.stringify(checkedResult(result), null, 2)}\n`;
}

/** Marks a result from its answers alone. @throws CaromError if either activity is at fault. */
export function markResult(activity: Activity, result: Result): MarkedResult {
  const drawn = drawActivity(activity, result.seed);
  const isSame = result.activity === encodeActivity(activity);
  const theirs = isSame ? drawn : drawActivity(readActivity(result.activity), result.seed);
  const keys = new Set(theirs.questions.map(keyOf));
  const differing = drawn.questions.filter((one) => !keys.has(keyOf(one))).map(({ id }) => id);
  return { result, drawn, score: scoreAnswers(drawn, result.answers), differing };
}
