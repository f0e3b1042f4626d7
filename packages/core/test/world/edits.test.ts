import { createWorld, type Scene, type World } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { errorOf, loosely } from '../support/errors.ts';
import { expectClose } from '../support/expect.ts';
import { seeded } from '../support/random.ts';
import { at, box, circle, segment } from '../support/shapes.ts';
import { body, gas, sceneOf, watched, worstOverlap } from '../support/worlds.ts';

const gravity = at(0, 1000);
const named: Scene = {
  version: 2,
  balls: [
    {
      ...body(0, 0, 1),
      id: 'cue',
      label: 'Cue',
      color: 'white',
      data: { score: [1e200] },
      spinDegPerSec: 33,
      angleDeg: 7,
      roll: at(1, 2),
    },
  ],
  obstacles: [
    { ...circle(10, 0, 1), id: 'peg', group: 'pegs', kick: 1 },
    { ...segment(5, -9, 5, 9), id: 'gate', sensor: true },
  ],
  outlines: [
    {
      kind: 'box',
      center: at(0, 20),
      width: 4,
      height: 4,
      id: 'brick',
      solid: true,
      velocity: at(0, -1),
    },
  ],
  notes: [{ at: at(0, 0), text: 'Aim here' }],
  units: { length: 'm' },
  table: { sliding: 1, rolling: 0.1 },
  yUp: true,
};

test('a snapshot carries every field', () => {
  const world = createWorld(named);
  expect(world.snapshot()).toStrictEqual(named);
  world.advance(1);
  const { id, label, color, data } = named.balls[0] ?? {};
  expect(world.snapshot()).toMatchObject({
    balls: [{ id, label, color, data }],
    notes: named.notes,
  });
  expect(world.ball('cue').data).not.toBe(world.ball('cue').data);
});

test('two bricks struck at once are both removed by their ids', () => {
  const bricks = [circle(10, 3, 4), circle(10, -3, 4), circle(-50, 0, 1)].map((brick, i) => ({
    ...brick,
    id: `brick ${i}`,
  }));
  const world = createWorld(sceneOf([{ ...body(0, 0, 1, 6), id: 'ball' }], bricks));
  const { impacts } = world.advanceToImpact(9);
  for (const { other } of impacts) world.removeObstacle(other.id ?? '');
  expect(impacts.map((impact) => impact.ballId)).toEqual(['ball', 'ball']);
  expect(world.snapshot().obstacles).toEqual([bricks[2]]);
});

test('a new velocity leaves spin and roll, and the lists agree with the balls', () => {
  const world = createWorld({ ...named, table: undefined });
  world.updateBall('cue', { velocity: at(0, -1) });
  world.advance(2);
  expectClose(world.ball(0), { ...world.ball(0), spinDegPerSec: 33, angleDeg: 73, roll: at(1, 2) });
  expectClose([...world.angles(), ...world.spins()], [73, 33]);
});

test('cast and touching see everything where it now is', () => {
  const world = createWorld({ ...named, balls: [{ ...body(0, 0, 1), id: 'cue' }] });
  world.advance(3);
  expect(world.cast(world.ball('cue'), at(16, 0))).toEqual({
    t: 0.5,
    center: at(8, 0),
    point: at(9, 0),
    normal: at(-1, 0),
    other: { kind: 'obstacle', index: 0, id: 'peg' },
  });
  expect(world.cast({ center: at(0, 5), radius: 0 }, at(0, 20))).toMatchObject({
    t: 0.5,
    point: at(0, 15),
    other: { id: 'brick' },
  });
  expect(world.cast({ center: at(0, -5), radius: 0 }, at(0, 8))).toMatchObject({
    t: 0.5,
    other: { id: 'cue' },
  });
  expect(world.cast(world.ball('cue'), at(-9, 0))).toBeNull();
  const idsAt = (x: number, y: number, radius: number) =>
    world.touching({ center: at(x, y), radius }).map(({ id }) => id);
  expect([idsAt(3, 0, 2), idsAt(0, 17, 0), idsAt(0, 21, 1)]).toEqual([
    ['cue', 'gate'],
    ['brick'],
    [],
  ]);
});

describe('a pile that sleeps', () => {
  const settled = () => {
    const balls = [0, 1, 2].map((i) => body(50, 90 - 20 * i, 10));
    const watch = watched(
      sceneOf(balls, box(100, 100), { gravity, restitution: 0.3, friction: 0.3 }),
    );
    watch.run(2);
    expect([watch.world.isAtRest, watch.world.stateOf(2)]).toEqual([true, 'asleep']);
    expect(watch.world.advance(1e6, { maxEvents: 0 }).status).toBe('complete');
    return watch;
  };

  test.each<[string, (world: World) => void, number]>([
    ['its lowest ball is removed', (world) => world.removeBall(0), 70],
    ['its floor is lowered', (world) => world.updateObstacle(2, segment(0, 150, 100, 150)), 100],
    ['gravity is turned over', (world) => world.update({ gravity: at(0, -1000) }), 10],
  ])('wakes when %s', (_, edit, top) => {
    const { world, run } = settled();
    edit(world);
    expect(world.isAtRest).toBe(false);
    expectClose(run(3).at(-1)?.center.y, top, 0.1);
  });

  test('sleeps on through a new label, and a wall far off', () => {
    const { world } = settled();
    world.updateBall(1, { label: 'B' });
    world.addObstacle(circle(5, 5, 1));
    expect([world.isAtRest, world.stateOf(1)]).toEqual([true, 'asleep']);
  });
});

test('asking whether it is at rest leaves no trace', () => {
  const world = createWorld(sceneOf([body(50, 89.999999, 10)], box(100, 100), { gravity }));
  const before = world.save();
  expect([world.isAtRest, world.stateOf(0)]).toEqual([true, 'riding']);
  expect(world.save()).toBe(before);
});

test('balls that are added, moved, grown and removed in a running gas miss nothing', () => {
  const random = seeded(7);
  const { world, run } = watched(gas(12, 0.1, random));
  const free = (radius: number) => {
    for (;;) {
      const ball = body(random(5, 60), random(5, 60), radius, random(-2, 2), random(-2, 2));
      if (world.touching(ball).length === 0) return ball;
    }
  };
  for (let frame = 0; frame < 200; frame++) {
    const any = () => Math.floor(random(0, world.ballCount));
    world.addBall(free(random(0.2, 1)));
    world.updateBall(any(), free(frame % 50 === 0 ? 4 : 1));
    if (frame % 3 > 0) world.removeBall(any());
    run(0.3);
    expect(worstOverlap(world.snapshot())).toBeLessThan(1e-9);
  }
});

describe('no listener can stall an advance', () => {
  const channel = [segment(-99, 5, 99, 5), segment(-99, -5, 99, -5)];
  const wedged = body(0, 0, 5, 1, 100);

  test.each<[string, (world: World) => void]>([
    ['throwing a wedged ball back', (world) => world.updateBall(0, wedged)],
    ['replacing it', (world) => (world.removeBall(0), void world.addBall(wedged))],
    [
      'keeping it a hair from the wall',
      (world) => world.updateBall(0, body(0, 0, 4.99999, 0, 100)),
    ],
  ])('by %s', (_, meddle) => {
    let calls = 0;
    const world: World = createWorld(sceneOf([wedged], channel), {
      onImpact: () => (calls++, meddle(world)),
    });
    expect(world.advance(1 / 60).status).not.toBe('complete');
    expect(calls).toBeLessThan(10_000);
  });

  test('by dropping balls into a pocket', () => {
    const world: World = createWorld(
      sceneOf([wedged], [{ ...circle(0, 0, 9), sensor: 'absorb' }]),
      {
        onSensor: () => world.addBall(wedged),
      },
    );
    expect(world.advance(1)).toEqual({ status: 'jammed', elapsed: 0, ball: 0 });
  });
});

test('a budget splits a blow along a row of 2,000, which then goes on', () => {
  const row = [
    body(-1, 0, 1, 10),
    ...Array.from({ length: 2000 }, (_, i) => body(2 * i + 2, 0, 1)),
  ];
  const world = createWorld(sceneOf(row));
  expect(world.advance(1, { maxEvents: 500 }).status).toBe('budget');
  expect(world.impactCount).toBeLessThanOrEqual(500);
  expect(world.advance(1).status).toBe('complete');
  expectClose(world.ball(2000).velocity, at(10, 0));
});

test.each<[string, (world: World) => unknown]>([
  ['id', (world) => world.ball('peg')],
  ['id', (world) => world.move('nothing', {}, 1)],
  ['balls.1.id', (world) => world.addBall({ ...body(0, 0, 1), id: 'peg' })],
  ['outlines.0.id', (world) => world.updateOutline('brick', { id: 'cue' })],
  ['outlines.1.d', (world) => world.addOutline({ kind: 'path', d: 'M0 0 X' })],
  ['seconds', (world) => world.move('peg', {}, 0)],
  ['change.by.x', (world) => world.move('peg', { by: at(NaN, 0) }, 1)],
  ['change.to', (world) => loosely(world.move.bind(world))('peg', { to: at(0, 0) }, 1)],
  ['friction', (world) => world.update({ friction: -1 })],
  ['fields.balls', (world) => loosely(world.update.bind(world))({ balls: [] })],
  ['motion.y', (world) => world.cast(body(0, 0, 1), at(0, NaN))],
  ['onRest', (world) => loosely(world.clone.bind(world))({ onRest: 1 })],
])('bad input in %s is refused, and changes nothing', (path, misuse) => {
  const world = createWorld(named);
  const before = world.save();
  expect(errorOf(() => misuse(world)).path).toBe(path);
  expect(world.save()).toBe(before);
});
