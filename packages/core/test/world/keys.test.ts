import { SCENE_FIELDS, type Field } from '@carom/core';
import { expect, test } from 'vitest';
import { onlyRelabels, worldKeys } from '../../src/world/api/keys.ts';
import { entriesIn } from '../scene/support.ts';

test.each(['ball', 'obstacle', 'outline'] as const)(
  'an edit leaves a %s moving as it was if the table calls its keys not physical',
  (kind) => {
    const entries = entriesIn(SCENE_FIELDS.fields[`${kind}s`] as Field);
    const quiet = entries.map(([key]) => key).filter((key) => onlyRelabels(kind, { [key]: 0 }));
    const looks = entries.filter(([, field]) => field.physical === false).map(([key]) => key);
    expect(new Set(quiet)).toEqual(new Set(['id', ...looks]));
    expect(onlyRelabels(kind, { label: 'A', velocity: 0 })).toBe(false);
  },
);

test('`update` takes the keys of the type `WorldFields`. A new one goes there, and here', () => {
  expect(worldKeys()).toEqual(['gravity', 'restitution', 'friction', 'rollingFriction', 'table']);
});
