import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import schema from '../../scene.schema.json';
import { DESCRIPTIONS } from '../../scripts/descriptions.ts';
import { sceneSchema } from '../../scripts/json-schema.ts';
import { SCENE_FIELDS } from '../../src/index.ts';
import { CaromError } from '../../src/input/error.ts';
import { checkScene } from '../../src/scene/check/check-scene.ts';
import { entriesIn, pathsIn, rich, richScenes, sample, SEED, withField } from './support.ts';

const schemaAccepts = new Ajv({ strict: true }).compile(schema);

function readerAccepts(value: unknown): boolean {
  try {
    checkScene(value);
    return true;
  } catch (error) {
    if (error instanceof CaromError) return false;
    throw error;
  }
}

test('the schema accepts every scene, and a reference to itself', () => {
  fc.assert(
    fc.property(richScenes, (scene) => schemaAccepts(scene)),
    SEED,
  );
  expect(schemaAccepts({ $schema: 'scene.schema.json', ...sample })).toBe(true);
});

test('the schema and the reader agree on every field of version 2', () => {
  const values = [undefined, null, true, 'absorb', '"><', [], {}, { x: 0, y: 0 }, -1, 0, 0.5, 2];
  // A schema can tell neither a colour's name from another word, nor good path data from bad.
  const isWord = (path: string, value: unknown) =>
    typeof value === 'string' &&
    (path.endsWith('.d') || (path.endsWith('color') && value === 'absorb'));
  const disagreements = pathsIn(rich).flatMap((path) =>
    values.flatMap((value) => {
      const scene = withField(path, value, rich);
      // JSON has no holes in its lists.
      if (isWord(path, value) || (value === undefined && /\.\d+$/.test(path))) return [];
      return schemaAccepts(scene) === readerAccepts(scene) ? [] : [[path, value]];
    }),
  );
  expect(disagreements).toEqual([]);
});

test('the schema and the reader agree on any key set to any sort of value', () => {
  const paths = pathsIn(sample);
  const keys = new Set(['extra', ...paths.map((path) => path.replace(/.*\./, ''))]);
  const parents = new Set(paths.map((path) => path.replace(/[^.]+$/, '')));
  const values = [undefined, null, true, '', '1', 'arc', [], {}, { x: 1, y: 2 }];
  const numbers = [-1e301, -1e300, -1, 0, 0.5, 1, 2, 1e300, 1e301];
  const disagreements = [...parents].flatMap((parent) =>
    [...keys].flatMap((key) =>
      [...values, ...numbers].flatMap((value) => {
        const scene = withField(parent + key, value);
        return schemaAccepts(scene) === readerAccepts(scene) ? [] : [[parent + key, value]];
      }),
    ),
  );
  expect(disagreements).toEqual([]);
});

test('the schema is what the table gives. If not, run `npm run schema`', () => {
  expect(schema).toEqual(JSON.parse(JSON.stringify(sceneSchema())));
});

test('every description belongs to a key or a kind', () => {
  const text = JSON.stringify(sceneSchema());
  const isUsed = ([name, description]: [string, string]) =>
    text.includes(`"${name}":{"description":${JSON.stringify(description)}`);
  expect(Object.entries(DESCRIPTIONS).filter((entry) => !isUsed(entry))).toEqual([]);
});

test('every kind and every optional key has a description', () => {
  const needy = entriesIn(SCENE_FIELDS).filter(
    ([, field]) => field.tag !== undefined || (field.type === 'record' && 'kind' in field.fields),
  );
  // Those of `units` speak for themselves, and a ball's `mass` shares its name with one.
  const missing = new Set(needy.map(([name]) => name).filter((name) => !(name in DESCRIPTIONS)));
  expect([...missing].sort()).toEqual(['length', 'mass']);
});
