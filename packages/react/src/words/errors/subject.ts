import { en } from './en.ts';
import type { ErrorWords } from './index.ts';

const ITEMS = {
  balls: 'error.ball',
  obstacles: 'error.obstacle',
  outlines: 'error.outline',
  notes: 'error.note',
} as const;

function isKey<Table extends object>(key: PropertyKey, table: Table): key is keyof Table {
  return Object.hasOwn(table, key);
}

function partOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}

/** What a path leads to, in words. */
export interface Subject {
  /** "Ball 1", if the path goes through one of the scene's items. */
  readonly item: string | null;
  /** "the x of the centre". */
  readonly field: string;
}

/** `scene` is whatever was given, so it may be anything. */
export function subjectOf(path: readonly string[], scene: unknown, { say }: ErrorWords): Subject {
  const [list = '', place = ''] = path;
  let item: string | null = null;
  if (isKey(list, ITEMS) && /^\d+$/.test(place)) {
    const given = partOf(partOf(scene, list), place);
    const [kind, label] = [partOf(given, 'kind'), partOf(given, 'label')];
    const isWall = list === 'obstacles' || list === 'outlines';
    const own = isWall && typeof kind === 'string' ? `error.kind.${kind}` : '';
    const name = say(isKey(own, en) ? own : ITEMS[list], { n: Number(place) + 1 });
    item =
      typeof label === 'string' && label
        ? say('error.labelled', { name, label: label.slice(0, 40) })
        : name;
  }
  const field = path.slice(item ? 2 : 0).reduce((whole: string | null, word) => {
    const key = `field.${word}`;
    const named = /^\d+$/.test(word) ? say('error.item', { n: Number(word) + 1 }) : word;
    const part = isKey(key, en) ? say(key) : named;
    return whole === null ? say('error.the', { part }) : say('error.of', { part, whole });
  }, null);
  return { item, field: field ?? say(item ? 'error.itself' : 'error.scene') };
}
