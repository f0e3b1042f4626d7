import { createWorld, withValue, type Scene } from '@carom/core';
import { expect, test } from 'vitest';
import { GAS_SCENE, LAB_SCENES, runToCsv } from '@carom/react';
import { backdrop } from '../../../src/drawing/backdrop.ts';
import { createView } from '../../../src/drawing/view.ts';
import { snapped } from '../../../src/lab/marks/snap.ts';
import { energyLost } from '../../../src/lab/measure/collision.ts';
import { curvesOf, formatGraph, parseGraph } from '../../../src/lab/measure/graphs.ts';
import { Log } from '../../../src/lab/measure/log.ts';
import { Meter } from '../../../src/lab/measure/meter.ts';
import { wallLength } from '../../../src/lab/measure/walls.ts';
import { parseSlider } from '../../../src/lab/sliders/sliders.ts';
import { History } from '../../../src/simulation/playback/history.ts';
import { LAB_TEXTS } from '../../../src/words/lab/index.ts';
import { wordsFrom } from '../../../src/words/words.ts';

const { carts, bounce, race, loop, gas } = LAB_SCENES;
const words = wordsFrom(LAB_TEXTS);
const near = (value: number) => expect.closeTo(value, 9);
const linesOf = async (...given: Parameters<typeof runToCsv>) =>
  (await (await runToCsv(...given)).content.text()).trim().split('\r\n');

function logOf(scene: Scene, graph: string, seconds: number, centered = false) {
  const probes = curvesOf(parseGraph(graph, scene, words), scene).map(([y]) => y);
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

test('graphs and sliders are read', () => {
  expect(formatGraph(parseGraph('kinetic-energy@total:x@1', carts, words))).toBe(
    'kineticEnergy@total:x@1',
  );
  expect(parseSlider('restitution', carts, words)).toMatchObject({ min: 0, max: 1, step: 0.01 });
  expect(parseSlider('balls.0.mass', carts, words)).toMatchObject({ min: 0.05, max: 5 });
  expect(parseSlider('balls.0.velocity.x::3', carts, words)).toMatchObject({ min: -5, max: 3 });
});

test.each([
  ['balls.0.mass:0:5', 'The mass must be above 0', '质量必须大于 0'],
  ['restitution:0:2', 'The restitution cannot be over 1', '恢复系数不能大于 1'],
  ['restitution:-1:1', 'The restitution cannot be under 0', '恢复系数不能小于 0'],
  ['restitution:1:0', 'must run upwards', '最小值须小于最大值'],
  ['friction:a', 'write :from:to:step', '依次写最小值'],
  ['title', 'no number at “title”', '没有“title”这个数值'],
  ['balls.7.mass', 'no number at “balls.7.mass”', '第一个球的序号是 0'],
  ['balls.0.mas', 'Did you mean “mass”?', '“mass”'],
])('the slider %s is refused in the teacher’s language', (bad, english, chinese) => {
  expect(() => parseSlider(bad, carts, words)).toThrow(english);
  expect(() => parseSlider(bad, carts, wordsFrom(LAB_TEXTS, { locale: 'zh' }))).toThrow(chinese);
});

test.each([
  ['vz', 'no quantity called “vz”', '没有名为“vz”的物理量'],
  ['vx@2', 'a number from 0 to 1', '0 到 1 之间的序号'],
  ['x:y:vx', 'two with a colon', '用冒号隔开'],
])('the graph %s is refused in the teacher’s language', (bad, english, chinese) => {
  expect(() => parseGraph(bad, carts, words)).toThrow(english);
  expect(() => parseGraph(bad, carts, wordsFrom(LAB_TEXTS, { locale: 'zh' }))).toThrow(chinese);
});

test('a ball on the floor has no height, and the small plot agrees with the tables', () => {
  const world = createWorld(bounce);
  world.advanceToImpact(1);
  const meter = new Meter(bounce);
  for (const name of ['height', 'potentialEnergy'] as const)
    expect(meter.value(name, meter.read(world), 0)).toBe(0);
  expect(new Meter(loop).value('energy', loop.balls, 'total')).toEqual(near(0.1 * 9.81 * 1.2));

  const [racing, racers] = [createWorld(race), new Meter(race)];
  racing.advance(1);
  const totals = new History(race).measure(racing);
  expect(totals.energyAboveRest).toEqual(
    near(racers.value('energy', racers.read(racing), 'total')),
  );
  expect(totals.energy).toEqual(near(Number(totals.energyAboveRest) + 3 * 9.81 * 0.1));
});

test('the racers put 2/7, 1/3 and 1/2 into spin, and take all their energy with them', () => {
  const log = logOf(race, 'speed', 1.5);
  const { meter } = log;
  const balls = meter.read(log.tracker.world);
  const shares = [0, 1, 2].map((ball) => {
    const spin = meter.value('spinEnergy', balls, ball);
    return spin / (spin + meter.value('kineticEnergy', balls, ball));
  });
  expect(shares).toEqual([2 / 7, 1 / 3, 1 / 2].map(near));
  log.tracker.runTo(3);
  const start = (subject: number | 'total') => meter.value('energy', race.balls, subject);
  expect([1.5, 1.6, 3].map((time) => log.absorbedBy(time))).toEqual(
    [0, start(0), start('total')].map((energy) => expect.closeTo(energy, 5)),
  );
});

test('a pressure is not diluted by time that the log has yet to see', () => {
  const log = new Log(new Meter(gas), { probes: [], wall: 0 });
  log.tracker.runTo(1);
  expect(log.force(1, Infinity)).toBeGreaterThan(1);
  expect(log.force(20, Infinity)).toEqual(near(log.force(1, Infinity)));
  expect(log.force(20, 0.5)).toEqual(near(log.force(1, 0.5)));
});

test('an instrument’s point snaps to a centre, or else level or upright with its arm', () => {
  const [center, end] = [
    { x: 50, y: 12 },
    { x: 0, y: 10 },
  ];
  const snap = (x: number, y: number) => snapped({ x, y }, 1, [center], end);
  expect([snap(53, 11), snap(90, 12), snap(-2, 70), snap(90, 15)]).toEqual([
    center,
    { x: 90, y: 10 },
    { x: 0, y: 70 },
    { x: 90, y: 15 },
  ]);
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

test.each(['bounce', 'loop'] as const)(
  'the %s lab has axes, with numbers clear of its floor',
  (name) => {
    const scene = LAB_SCENES[name];
    const {
      view: rect = { x: 0, y: 0, width: 1, height: 1 },
      balls: [ball],
    } = scene;
    for (const width of [360, 740]) {
      const view = createView(rect, { width, height: (width * rect.height) / rect.width }, true);
      const floor = view.toScreen({ x: 0, y: -Number(ball?.radius) }).y;
      const boxes = backdrop(scene, view).captions.map(({ box }) => box);
      expect(boxes.filter(({ y }) => y > floor + 2).length).toBeGreaterThan(1);
      expect(boxes.filter(({ y, height }) => y < floor + 2 && y + height > floor)).toEqual([]);
    }
  },
);
