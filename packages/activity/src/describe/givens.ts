import { fieldAt, SCENE_FIELDS, valueAt } from '@carom/core';
import type { Dimension, Field, RecordField, Scene, Vec } from '@carom/core';
import { itemsOf, type Item } from '../format/things.ts';
import type { DrawnQuestion } from '../format/types.ts';
import { capital, isKey, listOf, wordsIn, type Language, type Words } from '../words/index.ts';
import { amount, unitFor } from './amounts.ts';
import { nameOf } from './names.ts';

/** A number of a scene that bears on its run. */
export interface SceneNumber {
  readonly path: string;
  /** Whose it is, such as "Ball 1". */
  readonly owner: string;
  /** Such as "velocity x". */
  readonly name: string;
  readonly value: number;
  readonly unit: string;
}

type Given = Omit<SceneNumber, 'value'> & { readonly value: number | Vec };

const MOST_LISTED = 16;
const MOST_CORNERS = 12;
const DIGITS = 7;

function dimensionOf(field: Field): Dimension | undefined {
  if (field.type === 'number') return field.dimension;
  return field.type === 'record' && field.fields.x ? dimensionOf(field.fields.x) : undefined;
}

/** The numbers and pairs that the record at `path` states, and those of `always` at their defaults. */
function givensAt(
  scene: Scene,
  path: string,
  owner: string,
  always: readonly string[],
  { say }: Words,
): Given[] {
  const own = (path ? valueAt(scene, path) : scene) as Record<string, unknown>;
  const field = path ? fieldAt(scene, path) : SCENE_FIELDS;
  const { fields } = (
    field.type === 'kinds' ? field.kinds[own.kind as string] : field
  ) as RecordField;
  return Object.entries(fields).flatMap(([key, part]): Given[] => {
    const [word, at] = [`field.${key}`, path ? `${path}.${key}` : key];
    const dimension = dimensionOf(part.type === 'list' ? part.item : part);
    const value = own[key] ?? (always.includes(key) ? valueAt(scene, at) : undefined);
    if (!dimension || !isKey(word) || value === undefined) return [];
    const given = { path: at, owner, name: say(word), unit: unitFor(dimension, scene) };
    if (!Array.isArray(value)) return [{ ...given, value: value as number | Vec }];
    return (value as Vec[])
      .slice(0, value.length > MOST_CORNERS ? 0 : undefined)
      .map((point, index) => ({
        ...given,
        path: `${at}.${index}`,
        name: `${given.name} ${index + 1}`,
        value: point,
      }));
  });
}

function groupsOf(
  scene: Scene,
  items: readonly Item[],
  always: readonly string[],
  words: Words,
): Given[][] {
  const of = (path: string, owner: string, keys: readonly string[] = []): Given[] =>
    givensAt(scene, path, capital(owner), keys, words);
  return [
    ...items.map((item) =>
      of(
        `${item.kind}s.${item.index}`,
        nameOf(scene, item, words),
        item.kind === 'ball' && always.includes('mass') ? ['mass'] : [],
      ),
    ),
    of('', words.say('thing.scene'), always),
    scene.table ? of('table', words.say('thing.table')) : [],
  ].filter((group) => group.length > 0);
}

/** The numbers of a scene that an author may want to vary or to quote, with their names. */
export function sceneNumbers(scene: Scene, language?: Language): SceneNumber[] {
  const always = ['mass', 'restitution', 'friction', 'gravity'];
  return groupsOf(scene, itemsOf(scene), always, wordsIn(language))
    .flat()
    .flatMap(({ value, path, name, ...rest }) =>
      typeof value === 'number'
        ? [{ ...rest, path, name, value }]
        : (['x', 'y'] as const).map((axis) => ({
            ...rest,
            path: `${path}.${axis}`,
            name: `${name} ${axis}`,
            value: value[axis],
          })),
    );
}

/** The start of a question in words and numbers, a line to a thing. It says nothing of what follows. */
export function givenLines({ scene, values, givens }: DrawnQuestion, words: Words): string[] {
  if (givens === 'none') return [];
  const { say } = words;
  const varied = new Set(Object.keys(values).map((path) => path.split('.', 2).join('.')));
  const all = itemsOf(scene);
  const items = all.filter(
    ({ kind, index, fields: { id } }, place) =>
      place < MOST_LISTED || varied.has(`${kind}s.${index}`) || varied.has(`${kind}s.${id}`),
  );
  const lines = groupsOf(scene, items, ['mass', 'restitution'], words).map((group) =>
    say('activity.labelled', {
      name: group[0]?.owner ?? '',
      text: listOf(
        group.map(({ name, value, unit }) => `${name} ${amount(value, unit, words, DIGITS)}`),
        words,
      ),
    }),
  );
  const n = all.length - items.length;
  return [
    ...lines,
    ...(n > 0 ? [say('activity.more', { n })] : []),
    say(scene.yUp ? 'activity.yUp' : 'activity.yDown'),
  ];
}
