import { CaromError } from '@carom/core';
import { escaped } from '../describe/markup.ts';
import { drawActivity, encodeActivity, parseActivity } from '../draw/activity.ts';
import type { Activity, DrawnQuestion, Question } from '../format/types.ts';
import { wordsIn, type Language } from '../words/index.ts';
import { moodleQuestion } from './moodle-question.ts';
import { checkedCount } from './variants.ts';

/** The options of `toMoodleXml`. */
export interface MoodleOptions extends Language {
  /** Of each question. Default 20. A question with fewer good draws has only those. */
  readonly variants?: number;
}

// Enough to find nearly every draw of a question that has few.
const SEEDS_TO_A_VARIANT = 12;
const LONGEST_NAME = 100;

const isCarried = ({ ask }: Question): boolean => ask.kind === 'number' || ask.kind === 'choice';

/** The ids of the questions that Moodle XML cannot carry: those that place a ball or reach a goal. */
export const leftOutOfMoodle = ({ questions }: Activity): string[] =>
  questions.filter((question) => !isCarried(question)).map(({ id }) => id);

function variantsOf(activity: Activity, question: Question, count: number): DrawnQuestion[] {
  const alone = { ...activity, questions: [question] };
  const seeds = Object.keys(question.vary ?? {}).length > 0 ? SEEDS_TO_A_VARIANT * count : 1;
  const found = new Map<string, DrawnQuestion>();
  for (let seed = 1; seed <= seeds && found.size < count; seed++) {
    for (const drawn of drawActivity(alone, `${seed}`).questions)
      found.set(JSON.stringify(drawn.values), drawn);
  }
  return [...found.values()];
}

/** Moodle strips what looks like a tag from a name. */
const nameOf = (text: string): string =>
  Array.from(text.replace(/\s+/g, ' ').trim())
    .slice(0, LONGEST_NAME)
    .join('')
    .replaceAll('<', '‹')
    .replaceAll('>', '›');

/** In a path, a name's own slash is doubled, and kept apart from the slashes between names. */
const stepOf = (name: string): string =>
  name.replaceAll('/', '//').replace(/^\//, ' /').replace(/\/$/, '/ ');

/**
 * A question bank for Moodle: a category for each number or choice question, holding its variants.
 * A quiz takes one at random from each. `leftOutOfMoodle` names the other questions.
 *
 * @throws CaromError for a bad activity, too many variants, or no question that Moodle can carry.
 */
export function toMoodleXml(input: Activity, options: MoodleOptions = {}): string {
  const activity = parseActivity(input);
  const carried = activity.questions.filter(isCarried);
  if (carried.length === 0)
    throw new CaromError(
      'empty',
      'questions',
      leftOutOfMoodle(activity),
      'questions has no number or choice, and Moodle XML carries only those',
    );
  const count = checkedCount(options.variants, 'variants', carried.length);
  const words = wordsIn(options);
  const title = nameOf(activity.title) || 'Carom';
  const banks = carried.flatMap((question) => {
    const place = `${activity.questions.indexOf(question) + 1}`.padStart(2, '0');
    const name = `${place} ${nameOf(question.id)}`;
    const path = `$course$/top/${stepOf(title)}/${stepOf(name)}`;
    return [
      `<question type="category"><category><text>${escaped(path)}</text></category></question>`,
      ...variantsOf(activity, question, count).map((drawn, index) =>
        moodleQuestion(
          drawn,
          `${name} (${`${index + 1}`.padStart(`${count}`.length, '0')})`,
          words,
        ),
      ),
    ];
  });
  const leftOut = activity.questions.flatMap((one, index) => (isCarried(one) ? [] : [index + 1]));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    // Moodle passes over this. A comment would not do, since a link may hold two hyphens.
    `<?carom ${encodeActivity(activity)} ?>`,
    ...leftOut.map(
      (n) => `<!-- Question ${n} is left out: Moodle XML cannot carry a place or a goal. -->`,
    ),
    '<quiz>',
    ...banks,
    '</quiz>\n',
  ].join('\n');
}
