import { vec, type Vec } from '@carom/core';
import type { QuestionError } from '../draw/draw-question.ts';
import { ACTIVITY_DEFAULTS } from '../format/limits.ts';
import { ballIndex } from '../format/things.ts';
import type { DrawnQuestion, Response } from '../format/types.ts';
import type { Verdict } from '../mark/judge.ts';
import { orFlaw } from '../solve/flaw.ts';
import { unitOf } from '../solve/measures.ts';
import { momentOf } from '../solve/moment.ts';
import { Budget } from '../solve/budget.ts';
import { capital, listOf, sentences, wordsIn, type Language, type Words } from '../words/index.ts';
import { amount, unitFor } from './amounts.ts';
import { nameOf, nameOfId } from './names.ts';

const JUST_BEFORE = 1 - 1e-9;

export const degreesOf = ({ x, y }: Vec): number => (Math.atan2(y, x) * 180) / Math.PI;

/** Each option as text, in which there may be TeX. */
export const optionTexts = ({ scene, options }: DrawnQuestion, words: Words): string[] =>
  options.map((option) =>
    'text' in option
      ? option.text
      : capital(nameOf(scene, option.thing, words)).replaceAll('$', '\\$'),
  );

export function responseText(question: DrawnQuestion, response: Response, words: Words): string {
  const { ask, scene } = question;
  if (ask.kind === 'choice') return optionTexts(question, words)[response as number] ?? '';
  if (ask.kind === 'number') return amount(response, unitOf(ask.of, scene), words);
  if (ask.kind === 'goal' && ask.drag === 'direction')
    return amount(degreesOf(response as Vec), '°', words, 5);
  const isPoint = ask.kind === 'place' || ask.drag === 'position';
  return amount(response, unitFor(isPoint ? 'length' : 'speed', scene), words);
}

/** A response as a student would write it: a number or a pair with its unit, or an option. */
export const describeResponse = (
  question: DrawnQuestion,
  response: Response,
  language?: Language,
): string => responseText(question, response, wordsIn(language));

/** How near a typed number must be. Empty for other kinds. */
export function toleranceText({ ask }: DrawnQuestion, { say }: Words): string {
  if (ask.kind !== 'number') return '';
  return say('activity.within', {
    percent: 100 * (ask.tolerance ?? ACTIVITY_DEFAULTS.numberTolerance),
  });
}

/** What to tell a student whose response is wrong. It may be empty, and never holds the answer. */
export function hintFor(
  question: DrawnQuestion,
  response: Response,
  { slip, miss }: Verdict,
  words: Words,
): string {
  const { ask, scene, options } = question;
  if (slip) return words.say(`slip.${slip}`);
  if (ask.kind === 'goal' && miss) {
    return words.say(`miss.${miss}`, {
      target: nameOfId(scene, ask.target, words),
      via: listOf(
        (ask.via ?? []).map((id) => nameOfId(scene, id, words)),
        words,
      ),
      max: ask.maxBounces ?? ACTIVITY_DEFAULTS.maxBounces,
    });
  }
  const option = options[response as number];
  return (option && 'text' in option && option.hint) || '';
}

/** What happens at the moment asked about. For a goal, `time` is when the shot ends. */
export function whyText(
  question: DrawnQuestion,
  words: Words,
  time: number = question.time,
): string {
  const { ask, scene } = question;
  const { say } = words;
  if (ask.kind === 'goal')
    return say('why.goal', { target: nameOfId(scene, ask.target, words), time });
  const { when = ACTIVITY_DEFAULTS.when } = ask;
  const moment = orFlaw(() => momentOf(scene, ask, new Budget()));
  // A choice whose right option the author fixed need have no such moment.
  if (typeof moment === 'string' || (ask.kind === 'choice' && time === 0)) return '';
  const speed = (velocity: Vec): string => amount(velocity, unitFor('speed', scene), words);
  const values = {
    time,
    ball: nameOf(scene, { kind: 'ball', index: ballIndex(scene, ask.ball) }, words),
    center: amount(moment.ball.center, unitFor('length', scene), words),
    after: speed(moment.ball.velocity),
  };
  if (when === 'rest') return say('why.rest', values);
  if ('time' in when || !moment.impact) return say('why.time', values);
  const earlier = orFlaw(() =>
    momentOf(scene, { ...ask, when: { time: time * JUST_BEFORE } }, new Budget()),
  );
  const before = typeof earlier === 'string' ? undefined : earlier.ball.velocity;
  const isChanged = before && vec.distance(before, moment.ball.velocity) > 0;
  return sentences(
    [
      say('why.impact', { ...values, other: nameOf(scene, moment.impact.thing, words) }),
      isChanged ? say('why.change', { ...values, before: speed(before) }) : '',
    ],
    words,
  );
}

/** Why a question was refused, in a teacher's language. */
export function describeFlaw(
  { flaw, value }: QuestionError,
  language?: Language,
): { why: string; named: string } {
  const { say } = wordsIn(language);
  const why = say(`flaw.${flaw}`);
  return { why, named: say('flaw.named', { id: String(value), why }) };
}
