import { parseField, parseFormat } from '@carom/core';
import { checkedActivity } from '../format/check-activity.ts';
import { ACTIVITY, NAME } from '../format/fields.ts';
import { ACTIVITY_DEFAULTS } from '../format/limits.ts';
import { LINK_START, pack, unpack } from '../format/link.ts';
import type { Activity, DrawnActivity, DrawnQuestion } from '../format/types.ts';
import { drawQuestion, QuestionError } from './draw-question.ts';

const FORMAT = { name: 'activity', fields: ACTIVITY };
// The draw that proves a question when it is written. A student whose own draws all fail gets it.
const PROVING_SEED = '';

function drawAll(
  { questions, tries = ACTIVITY_DEFAULTS.tries }: Activity,
  seed: string,
): DrawnQuestion[] {
  return questions.map((question, index) => {
    let drawn = drawQuestion(question, seed, tries);
    if (typeof drawn === 'string' && seed !== PROVING_SEED)
      drawn = drawQuestion(question, PROVING_SEED, tries);
    if (typeof drawn === 'string') throw new QuestionError(index, question.id, drawn);
    return drawn;
  });
}

/** As `parseActivity`, but it does not solve the questions, so an editor can open one to mend it. */
export function readActivity(input: unknown): Activity {
  const isLink = typeof input === 'string' && LINK_START.test(input);
  return parseFormat(isLink ? unpack(input) : input, FORMAT, checkedActivity);
}

/** An activity as the fragment of a link, which `parseActivity` reads. */
export const encodeActivity = (activity: Activity): string =>
  pack(JSON.stringify(readActivity(activity)));

/**
 * Reads an activity from an object, a link, or JSON text as people paste it, and proves that each
 * question has a good draw. It adds no defaults and never changes its input.
 *
 * @throws CaromError naming the field at fault, and for text its line and column. A question that
 * cannot be made good throws a `QuestionError`.
 */
export function parseActivity(input: unknown): Activity {
  const activity = readActivity(input);
  drawAll(activity, PROVING_SEED);
  return activity;
}

/**
 * One student's questions, with their answers. A seed gives the same numbers in every release.
 *
 * @throws CaromError as `parseActivity` does.
 */
export function drawActivity(input: Activity, seed: string): DrawnActivity {
  parseField(NAME, seed, 'seed');
  const activity = readActivity(input);
  const { title, passMark } = activity;
  return {
    title,
    seed,
    questions: drawAll(activity, seed),
    ...(passMark !== undefined && { passMark }),
  };
}
