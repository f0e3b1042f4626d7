import { suggestQuestion, withIdOn } from '@carom/activity';
import type { Ask, ChoiceAsk, Option, Question, Suggestion } from '@carom/activity';
import { vec, type Scene } from '@carom/core';
import { attempt } from '@carom/react';
import type { Text } from '../words.ts';
import { freeName } from './questions.ts';
import { othersIn } from './things.ts';
import { filledIn, optionWording, sourceOf, type Source } from './wording.ts';

type Change = Pick<Question, 'ask'> & Partial<Question>;

/** An ask that the teacher can mend, for a scene on which none was found that works. */
function plainly(question: Question, wanted: Suggestion, { locale }: Text): Change {
  const { ball } = question.ask;
  if (wanted === 'number') return { ask: { kind: wanted, of: 'time', ball } };
  if (wanted === 'place' || wanted === 'choice') return { ask: { kind: wanted, ball } };
  if (wanted === 'bounds')
    return {
      ask: {
        kind: 'choice',
        of: 'vx',
        ball,
        options: [
          { text: '', max: 0 },
          { text: '', min: 0 },
        ],
      },
    };
  const other = othersIn(question, locale).at(-1);
  const [scene, id] = other ? withIdOn(question.scene, other) : [question.scene, ''];
  if (wanted === 'goal') return { scene, ask: { kind: wanted, ball, target: id } };
  return { scene, ask: { kind: 'choice', ball, options: [{ text: '', hits: id }, { text: '' }] } };
}

const suggested = (question: Question, wanted: Suggestion): Question | undefined =>
  attempt(() => suggestQuestion(question, wanted)).value ?? undefined;

/** The change that makes a question of another kind: a good one, if one can be found. */
export function asKind(question: Question, wanted: Suggestion, text: Text): Change {
  const found = suggested(question, wanted) ?? { ...question, ...plainly(question, wanted, text) };
  const { scene, vary, ask } = filledIn(found, text);
  return { scene, vary, ask };
}

const optionsOf = ({ ask }: Question): readonly Option[] =>
  (ask.kind === 'choice' && ask.options) || [];

const hasOwnWords = (question: Question, text: Text): boolean =>
  optionsOf(question).some((one) => one.hint || one.text !== optionWording(question, one, text));

/** The change that has a choice judged another way. Options that the teacher wrote keep their words. */
export function withSource(question: Question, source: Source, text: Text): Change {
  const ask: ChoiceAsk = { kind: 'choice', ball: question.ask.ball };
  if (source === 'hit') return { ask };
  const fixed: Change = { ask: { ...ask, options: [{ text: '', correct: true }, { text: '' }] } };
  const change = source === 'fixed' ? fixed : asKind(question, source, text);
  if (!hasOwnWords(question, text)) return change;
  const conditions = optionsOf({ ...question, ...change });
  const own = optionsOf(question);
  const options = Array.from(
    { length: Math.max(own.length, conditions.length) },
    (_, place): Option => ({
      text: '',
      ...conditions[place],
      ...(own[place] && { text: own[place].text, hint: own[place].hint }),
    }),
  );
  return { ...change, ask: { ...(change.ask as ChoiceAsk), options } };
}

/** The change to another quantity, ball or moment. Bounds that still have their usual words follow it. */
export function withAsk(question: Question, ask: Ask, text: Text): Change {
  const follows =
    ask.kind === 'choice' && sourceOf(ask) === 'bounds' && !hasOwnWords(question, text);
  const found = follows && suggested({ ...question, ask }, 'bounds');
  return found ? { vary: found.vary, ask: filledIn(found, text).ask } : { ask };
}

const USUAL = ['time', 'place', 'vx', 'choice'] as const;

/** A good question about the scene's fastest ball, and unlike the last if it can be. */
export function newQuestion(scene: Scene, others: readonly Question[], text: Text): Question {
  const speeds = scene.balls.map(({ velocity }) => vec.length(velocity));
  const ball = speeds.indexOf(speeds.reduce((a, b) => Math.max(a, b), 0));
  const usual = USUAL[others.length % USUAL.length] ?? 'time';
  const isNumber = usual === 'time' || usual === 'vx';
  const ask: Ask = { kind: 'number', of: isNumber ? usual : 'time', ...(ball > 0 && { ball }) };
  const id = freeName(
    'q',
    others.map((one) => one.id),
  );
  const start: Question = { id, text: '', scene, ask };
  return filledIn(suggested(start, isNumber ? 'number' : usual) ?? start, text);
}
