import { parseScene, type Scene } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileName } from '../src/playground/export/download.ts';
import { formatScene } from '../src/playground/scene/format.ts';

const EMPTY: Scene = { version: 1, balls: [], obstacles: [] };
const number = fc.double({ min: -1e300, max: 1e300, noNaN: true });
const point = fc.record({ x: number, y: number }, { noNullPrototype: true });

test('a scene written in any style reads back the same, to the last bit', () => {
  const scenes = fc
    .tuple(fc.string({ unit: 'binary' }), point, point)
    .map(([title, start, end]): Scene => ({
      ...EMPTY,
      title,
      gravity: { x: -0, y: end.y },
      obstacles: [{ kind: 'segment', start, end, data: { [title]: [[], {}, [1]], 'a b': null } }],
      outlines: [{ kind: 'polygon', points: [start, end], ignores: [title] }],
      notes: [{ at: end, text: title }],
      units: {},
    }));
  for (const scene of fc.sample(scenes, { seed: 5, numRuns: 300 })) {
    expect(JSON.parse(formatScene(scene))).toEqual(scene);
    expect(JSON.parse(formatScene(scene, 'narrow json'))).toEqual(scene);
    expect(parseScene(formatScene(scene, 'js'))).toEqual(scene);
  }
});

test('a file is named after the words of the title', () => {
  const titles = ['Lab 1/2: "碰撞"', '???', undefined];
  expect(titles.map((title) => fileName(title, 'svg'))).toEqual([
    'Lab-1-2-碰撞.svg',
    'scene.svg',
    'scene.svg',
  ]);
});
