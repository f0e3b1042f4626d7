import { createWorld, vec, type SceneBall } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../support/expect.ts';
import { forSeeds, seeded, type Random } from '../support/random.ts';
import { arc, at, segment, similarity, stadium } from '../support/shapes.ts';
import { body, energyOf, gas, sceneOf, watched } from '../support/worlds.ts';

// Results that come from mathematics and physics, not from this solver.

const floor = segment(-1e4, 0, 1e4, 0);
const gravity = at(0, 1000);

/** The velocities after a second, with the table turned and the balls shuffled. */
function velocitiesAfter(balls: SceneBall[], random: Random, restitution = 1) {
  const deg = random(0, 360);
  const map = similarity({ deg, shift: at(random(-99, 99), random(-99, 99)) });
  const order = balls
    .map((ball, index) => ({ ball, index, key: random() }))
    .sort((a, b) => a.key - b.key);
  const placed = order.map(({ ball }) => ({
    ...map.ball(ball),
    velocity: map.vector(ball.velocity),
  }));
  const after = watched(sceneOf(placed, [], { restitution })).run(1);
  return balls.map((_, index) => {
    const { velocity } = after[order.findIndex((one) => one.index === index)] as SceneBall;
    return vec.rotate(velocity, -deg);
  });
}

test.each([3, 31, 314, 3141, 31415].map((count, n) => [n, count]))(
  'Galperin: a mass of 100^%d gives %d impacts',
  (n, count) => {
    const balls = [body(10, 0, 1), body(30, 0, 2, -5, 0, 100 ** n)];
    const { impacts, run } = watched(sceneOf(balls, [segment(0, -9, 0, 9)]));
    run(1000);
    expect(impacts).toHaveLength(count);
  },
);

describe('a stadium billiard', () => {
  const walls = stadium(1, 1.25);
  const isInside = ({ x, y } = at(9, 9)) => Math.hypot(Math.max(0, Math.abs(x) - 1), y) < 1 + 1e-9;

  test('has a mean free path of π·area/perimeter', () => {
    const world = createWorld(sceneOf([body(0.1, 0.2, 0.25, 0.6, 0.8)], walls));
    expect(world.advance(400_000).status).toBe('complete');
    expectClose(
      world.time / world.impactCount,
      (Math.PI * (4 + Math.PI)) / (4 + 2 * Math.PI),
      0.02,
    );
  });

  test.each([1e-6, 1, 1e9, 1e30])(
    'keeps its ball at a speed of %d, even late on the clock',
    (speed) => {
      const world = createWorld(sceneOf([body(0.1, 0.2, 0.25)], walls));
      world.advance(1e6);
      world.updateBall(0, { velocity: at(0.6 * speed, 0.8 * speed) });
      for (let call = 0; call < 200; call++) {
        world.advance(Math.max(50 / speed, 1e-9), { maxEvents: 50 });
        expect(isInside(world.ball(0).center)).toBe(true);
      }
      expect(world.impactCount).toBeGreaterThan(200);
      expectClose(vec.length(world.ball(0).velocity) / speed, 1, 1e-11);
    },
  );
});

test('a hard-disc gas has the pressure, the speeds and the energy of theory', () => {
  const scene = gas(50, 0.2, seeded(3));
  const count = scene.balls.length;
  let virial = 0;
  const world = createWorld(scene, {
    onImpact: ({ other, impulse }) => (virial += other.kind === 'ball' ? 2 * impulse : 0),
  });
  world.advance(30);
  virial = 0;
  expect(world.advance(100).status).toBe('complete');
  const temperature = energyOf(scene) / count;
  expectClose(1 + virial / (2 * count * temperature * 100), 1.57, 0.02);
  expectClose(energyOf(world.snapshot()) / energyOf(scene), 1, 1e-10);

  // Kolmogorov–Smirnov against Maxwell's law in a plane, at the 1% level.
  const speeds = world
    .snapshot()
    .balls.map((ball) => vec.length(ball.velocity))
    .sort((a, b) => a - b);
  const gaps = speeds.map((v, i) =>
    Math.abs(1 - Math.exp((-v * v) / (2 * temperature)) - i / count),
  );
  expect(Math.max(...gaps)).toBeLessThan(1.63 / Math.sqrt(count));
});

describe('simultaneous impacts, in any order and at any angle', () => {
  test.each([1, 2, 3, 4])("Newton's cradle: %d in, as many out", (k) => {
    const balls = [0, 1, 2, 3, 4].map((i) =>
      i < k ? body(2 * i - 3, 0, 1, 10) : body(2 * i, 0, 1),
    );
    const expected = balls.map((_, i) => at(i >= 5 - k ? 10 : 0, 0));
    forSeeds(50, (random) => expectClose(velocitiesAfter(balls, random), expected));
  });

  test('a ball sent at two returns at a fifth of its speed, and they leave as mirror images', () => {
    const balls = [body(-5, 0, 1, 10), body(0, 1, 1), body(0, -1, 1)];
    const expected = [at(-2, 0), at(6, 2 * Math.sqrt(3)), at(6, -2 * Math.sqrt(3))];
    forSeeds(50, (random) => expectClose(velocitiesAfter(balls, random), expected));
  });

  test.each([1, 0.9, 0.3])(
    'a rack of fifteen breaks symmetrically at restitution %d',
    (restitution) => {
      const rack = [0, 1, 2, 3, 4].flatMap((row) =>
        Array.from({ length: row + 1 }, (_, i) => body(row * Math.sqrt(3), 2 * i - row, 1)),
      );
      const balls = [body(-9, 0, 1, 10), ...rack];
      const first = velocitiesAfter(balls, seeded(1), restitution);
      forSeeds(20, (random) => {
        const after = velocitiesAfter(balls, random, restitution);
        const mirrored = balls.map(({ center }) => {
          const twin = balls.findIndex(
            (one) => one.center.x === center.x && one.center.y === -center.y,
          );
          return at(after[twin]?.x ?? NaN, -(after[twin]?.y ?? NaN));
        });
        expectClose(after, mirrored, 1e-7);
        expectClose(after, first, 1e-7);
      });
    },
  );

  test('at restitution 0 a ball carries a touching row along with it', () => {
    const balls = [body(-3, 0, 1, 10), ...[1, 2, 3, 4].map((i) => body(2 * i, 0, 1))];
    forSeeds(20, (random) =>
      expectClose(
        velocitiesAfter(balls, random, 0),
        balls.map(() => at(2, 0)),
      ),
    );
  });

  test('a ball comes straight back out of a narrow corner', () => {
    const wedge = [segment(0, 0, 100, 2), segment(0, 0, 100, -2)];
    const { impacts, run } = watched(sceneOf([body(90, 0, 1, -50)], wedge));
    expectClose(run(1)[0]?.velocity, at(50, 0));
    expect(impacts.map((impact) => impact.other.index)).toEqual([0, 1]);
  });
});

describe('under gravity', () => {
  const drop = (restitution: number) =>
    watched(sceneOf([body(0, -105, 5)], [floor], { gravity, restitution }));

  test('a drop from 100 at restitution 0.8 rebounds to 64', () => {
    const { impacts, run } = drop(0.8);
    expectClose(run(1.8 * Math.sqrt(0.2))[0], body(0, -69, 5));
    const impulse = 1.8 * Math.sqrt(2e5);
    expectClose(impacts, [
      {
        time: Math.sqrt(0.2),
        ball: 0,
        other: { kind: 'obstacle', index: 0 },
        point: at(0, 0),
        normal: at(0, -1),
        impulse,
      },
    ]);
  });

  test('at restitution 0.5 it is at rest by 1.342 s, and stays', () => {
    const { impacts, run } = drop(0.5);
    run(1.342);
    const bounces = impacts.length;
    for (let frame = 0; frame < 2000; frame++) expectClose(run(0.0503)[0]?.center, at(0, -5), 0.05);
    expect(impacts).toHaveLength(bounces);
  });

  test('at restitution 0 a ball in a bowl swings like a pendulum of length R − r', () => {
    const { x, y } = vec.fromDeg(85, 95);
    const scene = sceneOf([body(x, y, 5)], [arc(0, 0, 100, 0, 180)], { gravity, restitution: 0 });
    const period = 2 * Math.PI * Math.sqrt(95 / 1000) * (1 + ((5 * Math.PI) / 180) ** 2 / 16);
    const { impacts, run } = watched(scene);
    for (let quarter = 1; quarter <= 20; quarter++) {
      expectClose(run(period / 4)[0]?.center.x, x * Math.cos((quarter * Math.PI) / 2), 0.01 * x);
    }
    expect(impacts).toEqual([]);
  });

  test.each([0, 0.5, 1])(
    'a floor of 100 segments has no joints at restitution %d',
    (restitution) => {
      forSeeds(20, (random) => {
        const map = similarity({ deg: random() < 0.3 ? 0 : random(0, 360) });
        const tile = random(1, 30);
        const tiles = Array.from({ length: 100 }, (_, i) =>
          map.shape(segment(tile * i, 0, tile * (i + 1), 0)),
        );
        const ball = { ...map.ball(body(tile / 2, -5, 5)), velocity: map.vector(at(1000, 0)) };
        const pull = random() < 0.2 ? at(0, 0) : map.vector(gravity);
        const { impacts, run } = watched(sceneOf([ball], tiles, { gravity: pull, restitution }));
        const { velocity } = run(0.099 * tile)[0] as SceneBall;
        expect(impacts).toEqual([]);
        expectClose(vec.dot(velocity, map.vector(at(1, 0))), 1000, 1e-6);
      });
    },
  );

  test('a sliding ball still meets a wall exactly at its rim', () => {
    const scene = sceneOf([body(0, -5, 5, 100)], [floor, segment(105, 0, 105, -50)], {
      gravity,
      restitution: 0.5,
    });
    const { impacts, run } = watched(scene);
    run(2);
    expectClose(
      impacts.map(({ time, impulse }) => [time, impulse]),
      [[1, 150]],
    );
  });

  test('a ball placed a tenth of its radius into the floor neither stalls nor sinks', () => {
    const { run } = watched(sceneOf([body(0, -4.5, 5)], [floor], { gravity, restitution: 0.5 }));
    for (let frame = 0; frame < 600; frame++) {
      const height = -(run(1 / 60)[0]?.center.y ?? NaN);
      expect(height).toBeGreaterThanOrEqual(4.5 - 1e-9);
      expect(height).toBeLessThan(5.05);
    }
  });
});

describe('a spinning arc', () => {
  const spinner = { ...arc(0, 0, 50, 20, 340), spinDegPerSec: 90 };

  test('strikes a resting ball with its end', () => {
    const { impacts, run, world } = watched(sceneOf([body(50, 0, 5)], [spinner]));
    const [ball] = run(0.2);
    const half = Math.asin(0.05);
    expectClose(
      impacts.map((impact) => impact.time),
      [(20 - (2 * half * 180) / Math.PI) / 90],
    );
    expectClose(impacts[0]?.time, 0.1585, 5e-5);
    expectClose(vec.length(ball?.velocity ?? at(0, 0)), 2 * 25 * Math.PI * Math.cos(half));
    expectClose(world.obstacle(0), { ...spinner, startDeg: 38, endDeg: 358 });
  });

  test('lets a ball out only if the gap is there when it arrives', () => {
    const leaves = (speed: number) => watched(sceneOf([body(0, 0, 5, 0, speed)], [spinner]));
    const [inTime, early] = [leaves(50), leaves(100)];
    inTime.run(3);
    early.run(0.5);
    expect(inTime.impacts).toEqual([]);
    expectClose(
      early.impacts.map((impact) => impact.time),
      [0.45],
    );
  });

  test('costs nothing while no ball is near its rim', () => {
    expect(
      createWorld(sceneOf([body(3, 0, 5)], [spinner])).advance(1e9, { maxEvents: 0 }).status,
    ).toBe('complete');
  });
});

test.each([0, 0.5])(
  'in a ring at restitution %d a ball ends up circling the rim',
  (restitution) => {
    const { run } = watched(
      sceneOf([body(0, 20, 5, 100)], [arc(0, 0, 50, 0, 360)], { restitution }),
    );
    run(20);
    for (let frame = 0; frame < 100; frame++) {
      const { center, velocity } = run(0.037)[0] as SceneBall;
      expectClose(vec.length(center), 45, 0.05);
      expectClose(vec.cross(center, velocity), -2000, 1e-7);
    }
  },
);

test('an elastic ball on the tangent of a ring follows it and keeps its energy', () => {
  const { run, impacts } = watched(sceneOf([body(0, 45, 5, 100)], [arc(0, 0, 50, 0, 360)]));
  const { center, velocity } = run(100)[0] as SceneBall;
  expectClose(vec.length(center), 45, 0.011);
  expectClose(vec.length(velocity), 100);
  expect(impacts).toEqual([]);
});

test('a ball that meets a wall at 0.001 reflects at 0.001', () => {
  const { impacts, run } = watched(sceneOf([body(0, -5.001, 5, 3, 0.001)], [floor]));
  expectClose(run(2)[0], body(6, -5.001, 5, 3, -0.001), 1e-12);
  expect(impacts).toHaveLength(1);
});
