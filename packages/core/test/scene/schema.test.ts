import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import schema from '../../scene.schema.json';
import { CaromError, SCENE_LIMITS } from '../../src/index.ts';
import { checkScene } from '../../src/scene/check/check-scene.ts';
import { pathsIn, sample, scenes, SEED, withField } from './support.ts';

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
    fc.property(scenes, (scene) => schemaAccepts(scene)),
    SEED,
  );
  expect(schemaAccepts({ $schema: 'scene.schema.json', ...sample })).toBe(true);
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

test('the schema states the same limits', () => {
  expect(schema.properties).toMatchObject({
    balls: { maxItems: SCENE_LIMITS.balls },
    obstacles: { maxItems: SCENE_LIMITS.obstacles },
    title: { maxLength: SCENE_LIMITS.titleLength },
  });
});
