import { withValue, type Scene } from '@carom/core';
import { expect, test } from 'vitest';
import { GAS_SCENE, LAB_SCENES, runToCsv } from '@carom/react';
import { energyLost } from '../../../src/lab/measure/collision.ts';
import { curvesOf, formatGraph, parseGraph } from '../../../src/lab/measure/graphs.ts';
import { Log } from '../../../src/lab/measure/log.ts';
import { Meter } from '../../../src/lab/measure/meter.ts';
import { wallLength } from '../../../src/lab/measure/walls.ts';
import { parseSlider } from '../../../src/lab/sliders/sliders.ts';

const { carts, bounce, race } = LAB_SCENES;
const near = (value: number) => expect.closeTo(value, 9);
const linesOf = async (...given: Parameters<typeof runToCsv>) =>
  (await (await runToCsv(...given)).content.text()).trim().split('\r\n');

function logOf(scene: Scene, graph: string, seconds: number, centered = false) {
  const probes = curvesOf(parseGraph(graph, scene), scene).map(([y]) => y);
  const log = new Log(new Meter(scene, centered), { probes, collisions: true });
  log.tracker.runTo(seconds);
  return log;
}

test('a graph has a point on each side of an impact, at its very time', () => {
  const [time, speed] = [Math.sqrt(4 / 9.81), Math.sqrt(4 * 9.81)];
  const corners = logOf(bounce, 'vy', 1).rows.filter(({ isCorner }) => isCorner);
  expect(corners.map((row) => [row.time, ...row.values])).toEqual([
    [near(time), near(-speed)],
    [near(time), near(0.8 * speed)],
  ]);
});

test('an impact at the start has a before', () => {
  const [first] = logOf(withValue(carts, 'balls.0.center.x', -0.3), 'vx', 0.1).collisions;
  expect([first?.time, first?.before[0]?.velocity.x, first?.after[0]?.velocity.x]).toEqual([
    near(0),
    1.5,
    near(-0.5),
  ]);
});

test('the centre of mass sees no momentum, and the same loss of energy', () => {
  const log = logOf(withValue(carts, 'restitution', 0), 'px@total', 2, true);
  expect(new Set(log.rows.flatMap(({ values }) => values))).toEqual(new Set([0]));
  expect(log.collisions.map((one) => energyLost(one, log.meter))).toEqual([near(0.75)]);
});

test('a ball keeps its curve when an earlier one is absorbed', () => {
  const last = logOf(race, 'speed', 1.8).rows.at(-1);
  expect(last?.values).toEqual([NaN, NaN, expect.closeTo((1.8 * 9.81 * 0.28) / 2, 6)]);
});

test('a long log stays bounded, and keeps its corners', () => {
  const log = logOf(carts, 'x', 120);
  expect(log.rows.length).toBeLessThanOrEqual(10_000);
  expect(log.rows.filter(({ isCorner }) => isCorner).length).toBe(2 * log.collisions.length);
});

test('a wall’s length follows its arcs', () => {
  const center = { x: 0, y: 0 };
  expect(wallLength({ kind: 'arc', center, radius: 2, startDeg: 315, endDeg: 45 })).toEqual(
    near(Math.PI),
  );
  expect(wallLength({ kind: 'box', center, width: 4, height: 2, cornerRadius: 1 })).toEqual(
    near(4 + 2 * Math.PI),
  );
});

test('graphs and sliders are read, and a bad one is refused by name', () => {
  expect(formatGraph(parseGraph('kinetic-energy@total:x@1', carts))).toBe(
    'kineticEnergy@total:x@1',
  );
  expect(() => parseGraph('vz', carts)).toThrow(/graphs.*vz/);
  expect(() => parseGraph('vx@2', carts)).toThrow(/graphs.*2/);
  expect(parseSlider('restitution', carts)).toMatchObject({ min: 0, max: 1, step: 0.01 });
  expect(parseSlider('balls.0.mass', carts)).toMatchObject({ min: 0.05, max: 5 });
  expect(parseSlider('balls.0.velocity.x::3', carts)).toMatchObject({ min: -5, max: 3 });
  for (const bad of [
    'balls.0.mass:0:5',
    'restitution:0:2',
    'restitution:1:0',
    'friction:a',
    'title',
    'balls.7.mass',
  ])
    expect(() => parseSlider(bad, carts), bad).toThrow(bad.split(':')[0]?.replace('.7.mass', ''));
});

test('the run’s CSV has units, a row at each interval, and decimal commas on request', async () => {
  const lines = await linesOf(carts, 'run', { seconds: 1.2, interval: 0.1, decimalComma: true });
  expect(lines).toHaveLength(14);
  expect(lines[0]).toContain('"time (s)";"A mass (kg)";"A x (m)";"A y (m)";"A vx (m/s)"');
  expect(lines.at(-1)).toMatch(/^1,2;1;-0,4;0;-0,5;/);
});

test('the impacts’ CSV has velocities before and after, names and units', async () => {
  const scene = withValue(withValue(carts, 'balls.0.label', '=A, "1"'), 'balls.1.data', {
    points: 5,
  });
  const [head, row, ...rest] = await linesOf(scene, 'impacts', { seconds: 2 });
  expect(head).toContain(
    '"impulse (kg·m/s)",title,ball_label,other_label,ball_data,other_data,"ball_vx_before (m/s)"',
  );
  expect(row).toContain(`,"'=A, ""1""","B",,"{""points"":5}",1.5,0,-0.5,0,0,0,1,0,0`);
  expect(rest).toEqual([]);
});

test.each(['=1+1', '+1', '-1', '@A1', ' =1', '\tx', '＝1'])(
  'the title %j is text in a CSV',
  async (title) => {
    expect((await linesOf({ ...carts, title }, 'impacts', { seconds: 2 }))[1]).toContain(
      `,"'${title}",`,
    );
  },
);

test('a CSV stops at its limit and says so, can be called off, and refuses a bad length', async () => {
  const { remark } = await runToCsv({ ...carts, balls: carts.balls.slice(1) }, 'run', {
    seconds: 3600,
    interval: 0.001,
  });
  expect(remark).toMatch(/stops at 100 s.*100000 rows/);
  await expect(runToCsv(GAS_SCENE, 'impacts', { signal: AbortSignal.abort() })).rejects.toThrow(
    'aborted',
  );
  await expect(runToCsv(carts, 'run', { seconds: 1e9 })).rejects.toThrow('seconds');
});
