import { ACTIVITY_DEFAULTS, namedThings, parseActivity, sceneNumbers } from '@carom/activity';
import type { Ask, Question, Range, Thing } from '@carom/activity';
import { fieldAt, numberAt, withValue, type Named, type Scene } from '@carom/core';
import { attempt } from '@carom/react';
import type { Text } from '../words.ts';
import { BLANK } from './draft.ts';

const SPREAD = 0.2;

const problems = new WeakMap<Question, Error | null>();

/** Why a question cannot be set, or null if it can. */
export function problemOf(question: Question): Error | null {
  if (!problems.has(question))
    problems.set(question, attempt(() => parseActivity({ ...BLANK, questions: [question] })).error);
  return problems.get(question) ?? null;
}

/** A fifth either side of a number, in round steps, within what its field allows. */
export function rangeAround(scene: Scene, path: string): Range {
  const value = numberAt(scene, path);
  const field = fieldAt(scene, path);
  const {
    min = -Infinity,
    max = Infinity,
    dimension = 'none',
  } = field.type === 'number' ? field : {};
  const isPlace = /\.[xy]$/.test(path) && dimension === 'length';
  const reach = isPlace ? (scene.balls[0]?.radius ?? 1) : SPREAD * (Math.abs(value) || 1);
  const step = Number(`1e${Math.floor(Math.log10((reach || 1) / 4))}`);
  const onStep = (end: number): number =>
    Number((Math.round(end / step) * step).toPrecision(12)) + 0;
  return {
    min: Math.max(min, onStep(value - reach)),
    max: Math.min(max, onStep(value + reach)),
    step,
  };
}

export const fieldsOf = (scene: Scene, { kind, index }: Thing): Named | undefined =>
  scene[`${kind}s`]?.[index];

export const ballOf = ({ scene, ask: { ball = 0 } }: Pick<Question, 'scene' | 'ask'>): number =>
  typeof ball === 'number' ? ball : scene.balls.findIndex(({ id }) => id === ball);

/** A goal names things by id, so a thing that has none is given one. */
export function withIdOn(scene: Scene, thing: Thing): [Scene, string] {
  const own = fieldsOf(scene, thing)?.id;
  if (own) return [scene, own];
  const id = freeName(
    thing.kind,
    namedThings(scene).map((one) => fieldsOf(scene, one)?.id),
  );
  return [withValue(scene, `${thing.kind}s.${thing.index}.id`, id), id];
}

export function freeName(stem: string, taken: readonly (string | undefined)[]): string {
  let count = 1;
  while (taken.includes(`${stem}${count}`)) count++;
  return `${stem}${count}`;
}

/** The words that go with an ask, for a teacher to start from. */
export function wordingOf(
  { scene, ask }: Pick<Question, 'scene' | 'ask'>,
  { words, locale }: Text,
): string {
  const things = namedThings(scene, { locale });
  const nameOf = (id: string): string =>
    things.find((one) => fieldsOf(scene, one)?.id === id)?.name ?? id;
  const ball = things[ballOf({ scene, ask })]?.name ?? '';
  if (ask.kind === 'goal')
    return words.wording.goal(
      ball,
      nameOf(ask.target),
      (ask.via ?? []).map(nameOf),
      ask.maxBounces,
    );
  const { when = ACTIVITY_DEFAULTS.when } = ask;
  if (ask.kind === 'choice' && ask.options) return words.wording.options;
  if (ask.kind === 'choice')
    return words.wording.choice(
      ball,
      typeof when === 'object' && 'impact' in when ? when.impact : 1,
    );
  return ask.kind === 'place'
    ? words.wording.place(ball, when)
    : words.wording.number(ball, ask.of, when);
}

/** The question with a change. Words that the teacher has not touched follow it. */
export function changed(question: Question, change: Partial<Question>, text: Text): Question {
  const next = { ...question, ...change };
  const isUntouched = change.text === undefined && question.text === wordingOf(question, text);
  return isUntouched ? { ...next, text: wordingOf(next, text) } : next;
}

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

/** A question that works on this scene if any of the usual ones does, and unlike the last if it can be. */
export function newQuestion(scene: Scene, others: readonly Question[], text: Text): Question {
  const speeds = sceneNumbers(scene).filter(({ path }) => /^balls\.\d+\.velocity/.test(path));
  const [fastest] = speeds.sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
  const [mover, path] = fastest?.value
    ? [Number(fastest.path.split('.')[1]), fastest.path]
    : [0, 'balls.0.center.y'];
  const ball = mover === 0 ? {} : { ball: mover };
  const usual: Ask[] = [
    { kind: 'number', of: 'time', ...ball },
    { kind: 'place', ...ball },
    { kind: 'number', of: 'vx', ...ball },
    { kind: 'choice', ...ball },
  ];
  const from = others.length % usual.length;
  const asks: Ask[] = [
    ...usual.slice(from),
    ...usual.slice(0, from),
    { kind: 'place', ...ball, when: { time: 1 } },
  ];
  const id = freeName(
    'q',
    others.map((one) => one.id),
  );
  const vary = { [path]: rangeAround(scene, path) };
  const all = asks.map((ask): Question => ({
    id,
    text: wordingOf({ scene, ask }, text),
    scene,
    vary,
    ask,
  }));
  return all.find((one) => !problemOf(one)) ?? (all[0] as Question);
}
