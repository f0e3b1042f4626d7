import { createWorld, vec, type Scene } from '@carom/core';
import { expect, test } from 'vitest';
import { createNaiveWorld, GAS_SCENE, PI_SCENE, PINBALL_SCENE } from '../../../src/index.ts';
import { arc, ball, peg, walls } from '../../../src/simulation/scenes/parts.ts';

const shot = (speed: number, obstacles = walls([100, -50], [100, 50])): Scene => ({
  version: 1,
  balls: [ball([0, 0], 5, [speed, 0])],
  obstacles,
});

function run(scene: Scene, frameRate: number, seconds: number) {
  const world = createNaiveWorld(scene, { frameRate });
  world.advance(seconds);
  return world;
}

test.each([
  ['a wall', walls([100, -50], [100, 50])],
  ['a ring', [arc([0, 0], 100, 0, 360)]],
  ['a disc', [peg([110, 0], 10)]],
])('a fast ball goes through %s at a low frame rate, and bounces at a high one', (_, obstacles) => {
  const [low, high] = [10, 1000].map((rate) => run(shot(700, obstacles), rate, 0.3));
  expect([[...(low?.escaped ?? [])], low?.impactCount, low?.ball(0).velocity.x]).toEqual([
    [0],
    0,
    700,
  ]);
  expect([high?.escaped.size, high?.impactCount, high?.ball(0).velocity.x]).toEqual([0, 1, -700]);
});

test('a ball caught just past a wall is pushed out on the wrong side, and counts as escaped', () => {
  const world = run(shot(1020), 10, 0.1);
  expect([world.ball(0).center.x, world.escaped.size]).toEqual([105, 1]);
});

test.each([2, 5, 15, 60, 240])(
  'at %d frames a second, π’s balls never change places uncounted',
  (rate) => {
    const world = createNaiveWorld(PI_SCENE, { frameRate: rate });
    let swapped = false;
    while (world.time < 12) {
      world.advance(1 / rate);
      swapped ||= world.ball(0).center.x > world.ball(1).center.x;
    }
    expect(swapped || world.escaped.size > 0).toBe(rate < 240);
    expect([...world.throughBalls]).toEqual(swapped ? [0] : []);
  },
);

test('of equal balls the faster goes through, and one that passes beside does not', () => {
  const past = (y: number) =>
    run({ ...shot(700, []), balls: [ball([100, y], 5), ball([0, 0], 5, [700, 0])] }, 10, 1);
  expect([[...past(2).throughBalls], [...past(11).throughBalls]]).toEqual([[1], []]);
});

test('a ball that leaves by a gap has not escaped', () => {
  expect(run(shot(700, [arc([0, 0], 100, 20, 340)]), 10, 1).escaped.size).toBe(0);
});

test('the count is the number of balls outside a closed box', () => {
  const world = run(GAS_SCENE, 10, 3);
  const outside = world
    .snapshot()
    .balls.flatMap(({ center: { x, y } }, index) =>
      x < 0 || x > 400 || y < 0 || y > 240 ? [index] : [],
    );
  expect(outside.length).toBeGreaterThan(10);
  expect([...world.escaped].sort((a, b) => a - b)).toEqual(outside);
});

test.each<[string, Scene]>([
  [
    'unequal balls',
    {
      version: 1,
      restitution: 0.5,
      obstacles: [],
      balls: [ball([0, 0], 5, [60, 0]), { ...ball([40, 4], 8), mass: 3 }],
    },
  ],
  [
    'a fall',
    { ...shot(0, walls([-50, 100], [50, 100])), gravity: { x: 0, y: 400 }, restitution: 0.8 },
  ],
  [
    'a spinning arc',
    {
      version: 1,
      balls: [ball([50, 0], 5)],
      obstacles: [{ ...arc([0, 0], 50, 20, 340), spinDegPerSec: 90 }],
    },
  ],
])('at a high frame rate it comes close to the exact world: %s', (_, scene) => {
  const exact = createWorld(scene);
  exact.advance(1);
  const naive = run(scene, 10_000, 1);
  expect(naive.impactCount).toBeGreaterThan(0);
  exact
    .snapshot()
    .balls.forEach(({ center }, index) =>
      expect(vec.distance(center, naive.ball(index).center)).toBeLessThan(0.5),
    );
});

test('its frames do not depend on how time is cut, a budget or a clone', () => {
  const cut = createNaiveWorld(PINBALL_SCENE, { frameRate: 60 });
  for (let count = 0; count < 60; count++) cut.advance(1 / 60);
  const copy = cut.clone();
  expect(copy.advance(2, { maxEvents: 10 }).status).toBe('budget');
  copy.advance(3 - copy.time);
  expect(copy.snapshot()).toEqual(run(PINBALL_SCENE, 60, 3).snapshot());
  expect(cut.snapshot()).toEqual(run(PINBALL_SCENE, 60, 1).snapshot());
});

test('it stops at the frame that finds an impact', () => {
  const { impacts, elapsed } = createNaiveWorld(shot(98), { frameRate: 10 }).advanceToImpact(5);
  expect([elapsed, impacts]).toMatchObject([
    1,
    [{ time: 1, ball: 0, other: { kind: 'obstacle', index: 0 }, impulse: 196 }],
  ]);
});

test('bad input is refused by field and value', () => {
  expect(() => run(shot(1), 0, 1)).toThrow(
    'frameRate must be a number above 0 and at most 10000, but is 0',
  );
  expect(() => run(shot(1), 10, -1)).toThrow('seconds must be a number, 0 or more, but is -1');
  expect(() => run(shot(NaN), 10, 1)).toThrow(/balls\.0\.velocity\.x .* NaN/);
  expect(() => run(shot(1), 10, 0).ball(1)).toThrow(
    'index must be a whole number below 1, but is 1',
  );
});
