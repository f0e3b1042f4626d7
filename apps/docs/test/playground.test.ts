import { parseScene, type Scene } from '@carom/core';
import { GAS_SCENE } from '@carom/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileName } from '../src/playground/export/download.ts';
import { impactsCsv, logImpacts, MOST_IMPACTS } from '../src/playground/export/impacts.ts';
import { formatScene } from '../src/playground/scene/format.ts';
import { KINDS, withNewItem } from '../src/playground/scene/items.ts';
import { newItem } from '../src/playground/scene/placing.ts';
import { newEditor } from '../src/playground/state/editor.ts';
import { MOST_UNDO_STEPS, reduce } from '../src/playground/state/reducer.ts';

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
      obstacles: [{ kind: 'segment', start, end }],
    }));
  for (const scene of fc.sample(scenes, { seed: 5, numRuns: 300 })) {
    expect(JSON.parse(formatScene(scene))).toEqual(scene);
    expect(JSON.parse(formatScene(scene, 'narrow json'))).toEqual(scene);
    expect(parseScene(formatScene(scene, 'js'))).toEqual(scene);
  }
});

test.each([1e-9, 1, 1e12])('new items land in a view of size %d, each in its own place', (size) => {
  const view = { x: 5 * size, y: -size, width: 1.7 * size, height: size };
  let scene = EMPTY;
  for (const kind of [...KINDS, ...KINDS])
    scene = withNewItem(scene, newItem(kind, scene, view)).scene;
  const places = [...scene.balls, ...scene.obstacles].map((item) =>
    'center' in item ? item.center : item.start,
  );
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(8);
  for (const { x, y } of places) {
    expect(Math.abs(x / size - 5.85)).toBeLessThan(0.85);
    expect(Math.abs(y / size + 0.5)).toBeLessThan(0.5);
  }
});

test('undo keeps the latest steps, and an edit that changes nothing is not one', () => {
  let editor = newEditor(EMPTY);
  for (let step = 1; step <= MOST_UNDO_STEPS + 5; step++) {
    editor = reduce(editor, { type: 'edit', scene: { ...EMPTY, title: `${step}` } });
    editor = reduce(editor, { type: 'edit', scene: { ...EMPTY, title: `${step}` } });
  }
  while (editor.past.length > 0) editor = reduce(editor, { type: 'undo' });
  expect(editor.scene.title).toBe('5');
});

test('a log of impacts stops at its limit and says so, and can be called off', async () => {
  const log = await logImpacts(GAS_SCENE, 3600, new AbortController().signal);
  expect([log.end, log.impacts.length]).toEqual(['full', MOST_IMPACTS]);
  expect(log.time).toBe(log.impacts.at(-1)?.time);
  await expect(logImpacts(GAS_SCENE, 3600, AbortSignal.abort())).rejects.toThrow('aborted');
});

test.each(['=1+1', '+1', '-1', '@A1', ' =1', '\tx', '＝1'])(
  'the title %j is text in a CSV',
  (title) => {
    const at = { x: -1, y: 0 };
    const impact = {
      time: 1,
      ball: 0,
      other: { kind: 'ball', index: 1 },
      point: at,
      normal: at,
      impulse: 2,
    } as const;
    expect(impactsCsv([impact], title).split('\r\n')[1]).toBe(`1,0,ball,1,-1,0,-1,0,2,"'${title}"`);
  },
);

test('a file is named after the words of the title', () => {
  const titles = ['Lab 1/2: "碰撞"', '???', undefined];
  expect(titles.map((title) => fileName(title, 'svg'))).toEqual([
    'Lab-1-2-碰撞.svg',
    'scene.svg',
    'scene.svg',
  ]);
});
