import { parseScene, type Scene } from '@carom/core';
import { GAS_SCENE } from '@carom/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { impactsCsv } from '../src/playground/export/csv.ts';
import { fileName } from '../src/playground/export/download.ts';
import { logImpacts, MOST_IMPACTS } from '../src/playground/export/impacts.ts';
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
    expect(impactsCsv([impact], { ...EMPTY, title }).split('\r\n')[1]).toBe(
      `1,0,ball,1,-1,0,-1,0,2,"'${title}"`,
    );
  },
);

test('a CSV has the names and units of a scene that has them, and no more columns otherwise', async () => {
  const ball = { center: { x: 0, y: 0 }, radius: 1, velocity: { x: 1, y: 0 } };
  const wall = { kind: 'segment', start: { x: 2, y: -1 }, end: { x: 2, y: 1 } } as const;
  const csvOf = async (scene: Scene) => {
    const { impacts } = await logImpacts(scene, 2, new AbortController().signal);
    return impactsCsv(impacts, scene).trim().split('\r\n');
  };
  expect((await csvOf({ ...EMPTY, balls: [ball], obstacles: [wall] }))[0]).toBe(
    'time,ball,other_kind,other_index,point_x,point_y,normal_x,normal_y,impulse,title',
  );
  const [head, row] = await csvOf({
    version: 2,
    units: { length: 'm', mass: 'kg' },
    balls: [{ ...ball, label: '=A, "1"' }],
    obstacles: [{ ...wall, id: 'wall', data: { points: 5 } }],
  });
  expect(head).toContain('"time (s)",ball,other_kind,other_index,"point_x (m)"');
  expect(head).toContain(
    '"impulse (kg·m/s)",title,ball_id,other_id,ball_label,other_label,ball_data,other_data',
  );
  expect(row).toContain(`,2,,,"wall","'=A, ""1""",,,"{""points"":5}"`);
});

test('a file is named after the words of the title', () => {
  const titles = ['Lab 1/2: "碰撞"', '???', undefined];
  expect(titles.map((title) => fileName(title, 'svg'))).toEqual([
    'Lab-1-2-碰撞.svg',
    'scene.svg',
    'scene.svg',
  ]);
});
