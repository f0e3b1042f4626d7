import { vec, type Field, type Rect, type Scene } from '@carom/core';
import { factsOf } from '../kinds/kinds.ts';
import type { Item } from '../scene/items.ts';
import { unitOf } from '../scene/placing.ts';
import { clean, roundPoint } from '../scene/rounding.ts';
import type { FieldName, Words } from './words/en.ts';

export type Group = keyof Words['groups'];

/** The folded groups of optional fields, in order. A field that is in none goes under `more`. */
const GROUPS: Record<Exclude<Group, 'more'>, readonly FieldName[]> = {
  looks: ['label', 'color', 'yUp', 'grid', 'axes', 'units'],
  surface: ['restitution', 'friction', 'rollingFriction', 'table'],
  motion: [
    'velocity',
    'spinDegPerSec',
    'angleDeg',
    'pivot',
    'reverseEvery',
    'reverseIn',
    'inertia',
    'turns',
    'roll',
  ],
  effect: ['sensor', 'kick', 'oneWay'],
};

export type Entry = readonly [key: string, field: Field];

/** A record's fields as the inspector lays them out: those in plain sight, and the folded groups. */
export function arranged(
  entries: readonly Entry[],
  featured: readonly string[],
): { main: Entry[]; groups: [Group, Entry[]][] } {
  const isMain = ([key, { tag }]: Entry): boolean => tag === undefined || featured.includes(key);
  const optional = entries.filter((entry) => !isMain(entry));
  const groups = Object.keys(GROUPS)
    .filter((name): name is keyof typeof GROUPS => name in GROUPS)
    .map((name): [Group, Entry[]] => [
      name,
      GROUPS[name].flatMap((key) => optional.filter(([own]) => own === key)),
    ]);
  const grouped = groups.flatMap(([, members]) => members);
  groups.push(['more', optional.filter((entry) => !grouped.includes(entry))]);
  return {
    main: entries.filter(isMain),
    groups: groups.filter(([, members]) => members.length > 0),
  };
}

/** The value that a field of several parts gets when it is switched on. */
export function startingValue(
  key: string,
  field: Field,
  item: Item | undefined,
  scene: Scene,
  view: Rect,
): unknown {
  const unit = unitOf(view);
  if (key === 'table') return { sliding: clean(2 * unit) };
  if (key === 'pivot' && item) return roundPoint(factsOf(item).center(item), unit / 1e6);
  if (key === 'oneWay') {
    // Across the wall, and upwards on screen.
    const [from, to] = item ? factsOf(item).landmarks(item) : [];
    const across =
      from && to && vec.distance(from, to) > 0
        ? vec.leftNormal(vec.unit(vec.sub(to, from)))
        : { x: 0, y: -1 };
    return roundPoint(vec.scale(across, across.y > 0 === Boolean(scene.yUp) ? 1 : -1), 0.001);
  }
  const parts = field.type === 'record' ? Object.entries(field.fields) : [];
  return Object.fromEntries(
    parts.filter(([, { tag }]) => tag === undefined).map(([name]) => [name, 1]),
  );
}
