import { ACTIVITY_DEFAULTS, namedThings, unitOf } from '@carom/activity';
import type { ChoiceAsk, Option, Question } from '@carom/activity';
import type { Text } from '../words.ts';
import { ballOf, fieldsOf } from './things.ts';

/** How the right option of a choice is known. */
export type Source = 'hit' | 'hits' | 'bounds' | 'fixed';

export function sourceOf({ options, of }: ChoiceAsk): Source {
  if (!options) return 'hit';
  if (options.some(({ hits }) => hits !== undefined)) return 'hits';
  return of ? 'bounds' : 'fixed';
}

function nameIn({ scene }: Question, id: string, { locale }: Text): string {
  return namedThings(scene, { locale }).find((one) => fieldsOf(scene, one)?.id === id)?.name ?? id;
}

/** The words that go with an ask, for a teacher to start from. Only they can word what they will tick. */
function wordingOf(question: Question, text: Text): string {
  const { scene, ask } = question;
  const { wording } = text.words;
  const ball = namedThings(scene, text)[ballOf(question)]?.name ?? '';
  const nameOf = (id: string): string => nameIn(question, id, text);
  if (ask.kind === 'goal')
    return wording.goal(ball, nameOf(ask.target), (ask.via ?? []).map(nameOf), ask.maxBounces);
  const { when = ACTIVITY_DEFAULTS.when } = ask;
  if (ask.kind === 'place') return wording.place(ball, when);
  if (ask.kind === 'choice' && sourceOf(ask) === 'fixed') return '';
  if (ask.of) return wording.number(ball, ask.of, when);
  return wording.choice(ball, typeof when === 'object' && 'impact' in when ? when.impact : 1);
}

/** The words that go with an option's condition. */
export function optionWording(question: Question, { hits, min, max }: Option, text: Text): string {
  const { scene, ask } = question;
  const { wording } = text.words;
  if (ask.kind !== 'choice') return '';
  if (hits !== undefined) return wording.hits(nameIn(question, hits, text)).replaceAll('$', '\\$');
  if (sourceOf(ask) === 'hits') return wording.hitsNothing;
  if (!ask.of || (min ?? max) === undefined) return '';
  const unit = unitOf(ask.of, scene).replace(/^[^°]/, ' $&');
  const [low, high] = [min, max].map((end) =>
    end === undefined ? '' : `${end}`.replace('-', '−') + unit,
  );
  return wording.bounds(low ?? '', high ?? '');
}

/** The question with new words wherever it still has those that went with what it was. */
export function reworded(next: Question, last: Question, text: Text): Question {
  const isUntouched = next.text === last.text && last.text === wordingOf(last, text);
  const worded = isUntouched ? { ...next, text: wordingOf(next, text) } : next;
  if (next.ask.kind !== 'choice' || !next.ask.options) return worded;
  const before = (last.ask.kind === 'choice' && last.ask.options) || [];
  const usual = new Set(
    before.filter((one) => one.text === optionWording(last, one, text)).map((one) => one.text),
  );
  const options = next.ask.options.map((option, place) =>
    // A text that has just been typed is the teacher's, whatever it says.
    option.text === before[place]?.text && usual.has(option.text)
      ? { ...option, text: optionWording(next, option, text) }
      : option,
  );
  return { ...worded, ask: { ...next.ask, options } };
}

/** The question with words for each option that has none, and for itself if it has none. */
export function filledIn(question: Question, text: Text): Question {
  const { ask } = question;
  const options =
    ask.kind === 'choice' &&
    ask.options?.map((one) => ({ ...one, text: one.text || optionWording(question, one, text) }));
  return {
    ...question,
    text: question.text || wordingOf(question, text),
    ask: options ? { ...ask, options } : ask,
  };
}
