import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  copyScene,
  decodeScene,
  encodeScene,
  type Field,
  fieldAt,
  leastVersion,
  numberAt,
  parseScene,
  samePhysics,
  type Scene,
  SCENE_FIELDS,
  valueAt,
  withAppearance,
  withValue,
} from '../../src/index.ts';
import { errorOf } from '../support/errors.ts';
import { entriesIn, fixture, pathsIn, plainFixtures, rich, richScenes } from './support.ts';
import { sample, scenes, SEED, withField } from './support.ts';

function recordsIn(field: Field): Readonly<Record<string, Field>>[] {
  if (field.type === 'list') return recordsIn(field.item);
  if (field.type === 'kinds') return Object.values(field.kinds).flatMap(recordsIn);
  return field.type === 'record'
    ? [field.fields, ...Object.values(field.fields).flatMap(recordsIn)]
    : [];
}

const keyOf = (path: string) => path.replace(/.*\./, '');
const ownPaths = (scene: Scene) => pathsIn(scene).filter((path) => !path.includes('.data.'));

test('no record uses a tag twice', () => {
  for (const fields of recordsIn(SCENE_FIELDS)) {
    const tags = Object.values(fields).flatMap(({ tag }) => tag ?? []);
    expect(new Set([0, ...tags]).size).toBe(tags.length + 1);
  }
});

test('the fixtures hold every key and kind. A new one needs a new fixture', () => {
  const held = plainFixtures.flatMap((scene) =>
    ownPaths(scene).flatMap((path) =>
      keyOf(path) === 'kind' ? ['kind', valueAt(scene, path)] : [keyOf(path)],
    ),
  );
  expect(
    entriesIn(SCENE_FIELDS)
      .map(([name]) => name)
      .filter((name) => !held.includes(name)),
  ).toEqual([]);
});

// Version 1's links have no room for another key, and would drop it.
test('a key that version 1 lacks says `since`', () => {
  const oldPaths = (field: Field, path: string): string[] => {
    if (field.since) return [];
    if (field.type === 'list') return oldPaths(field.item, path);
    if (field.type === 'kinds')
      return Object.values(field.kinds).flatMap((kind) => oldPaths(kind, path));
    if (field.type !== 'record') return [path];
    return Object.entries(field.fields).flatMap(([key, child]) =>
      oldPaths(child, `${path}.${key}`),
    );
  };
  const held = pathsIn(JSON.parse(fixture('v1/every-field.json')), '.').map((path) =>
    path.replace(/\.\d+/, ''),
  );
  expect(oldPaths(SCENE_FIELDS, '').filter((path) => !held.includes(path))).toEqual([]);
});

test('a scene of the keys of version 1 needs no more', () => {
  fc.assert(
    fc.property(scenes, (scene) => leastVersion({ ...scene, version: 2 }) === 1),
    SEED,
  );
  expect(leastVersion(withField('obstacles.2.spinDegPerSec', 0) as Scene)).toBe(1);
});

test.each([
  ['obstacles.2.spinDegPerSec', 5],
  ['obstacles.0.restitution', 1],
  ['balls.0.spinDegPerSec', 0],
  ['balls.1.label', ''],
  ['balls.1.data', null],
  ['outlines', []],
  ['friction', 0],
  ['axes', false],
])('%s = %j needs version 2, and is read under either number', (path, value) => {
  const scene = parseScene(withField(path, value));
  expect([scene.version, leastVersion(scene)]).toEqual([1, 2]);
  expect(decodeScene(encodeScene(scene))).toStrictEqual({ ...scene, version: 2 });
});

test('a copy is equal, and shares no object', () => {
  fc.assert(
    fc.property(richScenes, (scene) => {
      const objects = (root: unknown): unknown[] =>
        typeof root === 'object' && root ? [root, ...Object.values(root).flatMap(objects)] : [];
      const copy = copyScene(scene);
      expect(copy).toEqual(scene);
      const old = new Set(objects(scene));
      expect(objects(copy).filter((object) => old.has(object))).toEqual([]);
    }),
    { ...SEED, numRuns: 100 },
  );
});

test('an edit restarts a run unless it is of the looks or the data', () => {
  const LOOKS = /^(version|title|view|notes|units|yUp|grid|axes)\b|\.(label|color|data)$/;
  const other = (value: unknown) =>
    typeof value === 'number'
      ? value + 0.01
      : typeof value === 'boolean'
        ? !value
        : `${String(value)}!`;
  for (const scene of plainFixtures) {
    const leaves = ownPaths(scene).filter((path) => typeof valueAt(scene, path) !== 'object');
    const same = leaves.filter((path) =>
      samePhysics(scene, withField(path, other(valueAt(scene, path)), scene) as Scene),
    );
    expect(same).toEqual(leaves.filter((path) => LOOKS.test(path)));
  }
});

test('spelling out a default changes no run, but a surface has no default of its own', () => {
  const bare: Scene = { version: 1, balls: sample.balls.slice(0, 1), obstacles: [] };
  const same = (path: string, value: unknown) => samePhysics(bare, withValue(bare, path, value));
  expect([
    same('balls.0.mass', 1),
    same('gravity.y', 0),
    same('outlines', []),
    same('restitution', 1),
  ]).not.toContain(false);
  expect([same('balls.0.restitution', 1), same('table', { sliding: 0 })]).not.toContain(true);
});

test('looks are taken from a model, by id once a ball has gone', () => {
  const moved = withValue(rich, 'balls.0.center.x', 9);
  const model = withValue(withValue(rich, 'balls.0.label', 'Cue'), 'title', undefined);
  expect(withAppearance(moved, model)).toEqual(withValue(model, 'balls.0.center.x', 9));
  const labelled = withValue(
    { ...model, balls: model.balls.toReversed() },
    'balls.0.label',
    'Gone',
  );
  expect(withAppearance({ ...rich, balls: rich.balls.slice(0, 1) }, labelled).balls[0]?.label).toBe(
    'Cue',
  );
  expect(
    withAppearance({ ...rich, balls: rich.balls.slice(1) }, labelled).balls[0]?.label,
  ).toBeUndefined();
});

test('a path reads a number, its default, or what stands in for it', () => {
  const read = (path: string) => numberAt(rich, path);
  expect(
    [
      'balls.0.velocity.y',
      'balls.cue.mass',
      'balls.1.mass',
      'balls.1.roll.x',
      'balls.1.friction',
      'outlines.0.points.2.y',
    ].map(read),
  ).toEqual([-0.25, 0.17, 1, 0, 0.1, 0.4]);
  expect(numberAt(withValue(rich, 'table.spinning', undefined), 'table.spinning')).toBe(0.1);
  expect(fieldAt(rich, 'balls.0.velocity.x')).toMatchObject({ type: 'number', dimension: 'speed' });
  expect(fieldAt(sample, 'table.sliding')).toMatchObject({ min: 0, dimension: 'acceleration' });
});

test('a path writes a new scene that shares the rest, at the least version', () => {
  const before = structuredClone(sample);
  const changed = withValue(sample, 'balls.0.roll.y', 3);
  expect(changed).toEqual({ ...(withField('balls.0.roll', { x: 0, y: 3 }) as Scene), version: 2 });
  expect(changed.obstacles).toBe(sample.obstacles);
  expect(withValue(changed, 'balls.0.roll', undefined)).toStrictEqual(before);
  expect(withValue(sample, 'balls.0', undefined).balls).toEqual(sample.balls.slice(1));
  expect(withValue(sample, 'units.mass', undefined)).toBe(sample);
  expect(sample).toStrictEqual(before);
});

test.each([
  ['balls.9.mass', 'out-of-range', 'no item "9"'],
  ['balls.nobody.mass', 'out-of-range', 'no item "nobody"'],
  ['balls.0.mas', 'unknown-key', 'Did you mean "mass"?'],
  ['balls.0.mass.x', 'unknown-key', 'no part "x"'],
  ['__proto__.x', 'unknown-key', '"__proto__"'],
  ['balls.0.center', 'wrong-type', 'a number'],
])('the path %s is refused as %s', (path, code, words) => {
  const expected = { code, message: expect.stringContaining(words) };
  expect(errorOf(() => numberAt(rich, path))).toMatchObject(expected);
  expect(errorOf(() => withValue(rich, path, 1)).code).toBe(code);
});
