import { SCENE_FIELDS, type Field } from '@carom/core';
import { expect, test } from 'vitest';
import { isKey } from '../src/words/index.ts';

/** The keys of the numbers, vectors and lists of them that bear on a run. */
function numbersIn(field: Field, key: string): string[] {
  if (field.physical === false) return [];
  if (field.type === 'list') return numbersIn(field.item, key);
  if (field.type === 'kinds')
    return Object.values(field.kinds).flatMap((kind) => numbersIn(kind, key));
  if (field.type === 'record' && !field.format)
    return Object.entries(field.fields).flatMap(([name, child]) => numbersIn(child, name));
  return field.type === 'number' || field.type === 'record' ? [key] : [];
}

// A question states only the numbers that have a name, so one without would be unanswerable.
test('every number that bears on a run has a `field.` text, but for the tolerance of a fit', () => {
  const unnamed = numbersIn(SCENE_FIELDS, '').filter((key) => !isKey(`field.${key}`));
  expect([...new Set(unnamed)]).toEqual(['tolerance']);
});
