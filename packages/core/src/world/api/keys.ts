import type { Field } from '../../scene/fields/field.ts';
import { BALL, OBSTACLE, OUTLINE } from '../../scene/fields/items.ts';
import { SCENE_FIELDS } from '../../scene/fields/scene.ts';
import { entriesOf, entryOf, fieldInAnyKind } from '../../scene/fields/walk.ts';
import type { Kind } from '../state/directory.ts';

// What an edit of each key disturbs, read from the table of fields.

/** Keys that bear on contacts, but leave a wall's form and its course as they are. */
const SURFACE = [
  'group',
  'ignores',
  'restitution',
  'friction',
  'rollingFriction',
  'kick',
  'sensor',
];

function fieldOf(kind: Kind, key: string): Field | undefined {
  if (kind === 'ball') return entryOf(BALL.fields, key);
  return fieldInAnyKind(kind === 'obstacle' ? OBSTACLE : OUTLINE, key);
}

function isLabel(kind: Kind, key: string): boolean {
  return key === 'id' || fieldOf(kind, key)?.physical === false;
}

/** Whether no motion depends on any key of a change. */
export function onlyRelabels(kind: Kind, change: object): boolean {
  return Object.keys(change).every((key) => isLabel(kind, key));
}

/** Whether a change leaves a wall's form and its course as they are. */
export function onlyResurfaces(kind: Kind, change: object): boolean {
  return Object.keys(change).every((key) => SURFACE.includes(key) || isLabel(kind, key));
}

/** The keys of `WorldFields`: those of a scene that bear on its run, its lists of things aside. */
export function worldKeys(): string[] {
  return entriesOf(SCENE_FIELDS)
    .filter(([, field]) => field.physical !== false && field.type !== 'list')
    .map(([key]) => key);
}
