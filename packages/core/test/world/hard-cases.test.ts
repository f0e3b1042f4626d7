import { createWorld, vec, type Scene } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { expectClose, expectJsonSafe } from '../support/expect.ts';
import { faultInCooling } from '../support/judge-world.ts';
import { forSeeds, latticeSweep, seeded } from '../support/random.ts';
import { arc, at, box, segment } from '../support/shapes.ts';
import { body, energyOf, gas, sceneOf, watched, worstOverlap } from '../support/worlds.ts';

const gravity = at(0, 1000);

describe('piles', () => {
  test.each([0, 0.5, 0.8])('thirty balls come to rest at restitution %d', (restitution) => {
    const random = seeded(1);
    const balls = Array.from({ length: 30 }, (_, i) =>
      body(14 + (i % 5) * 23 + random(-1, 1), 380 - Math.floor(i / 5) * 23, 10),
    );
    const { world, run } = watched(sceneOf(balls, box(125, 400), { gravity, restitution }));
    run(6);
    const settled = energyOf(world.snapshot());
    run(2);
    expect(worstOverlap(world.snapshot())).toBeLessThan(0.0021);
    // The whole pile's energy stays within what lifting it by 1% of a radius would take.
    expectClose(energyOf(world.snapshot()), settled, 30 * 1000 * 0.1);
  });

  test.each([0, 0.5, 1])('a column of touching balls stands at restitution %d', (restitution) => {
    const balls = Array.from({ length: 10 }, (_, i) => body(50, 390 - 20 * i, 10));
    const { world, run } = watched(sceneOf(balls, box(100, 400), { gravity, restitution }));
    expectClose(run(3)[9]?.center, at(50, 210), 0.3);
    expect(worstOverlap(world.snapshot())).toBeLessThan(0.0021);
  });

  test.each([3, 30, 100])('a ball settles in a V of half width %d', (half) => {
    const funnel = [segment(0, 0, half, -100), segment(0, 0, -half, -100)];
    const { run } = watched(sceneOf([body(0.2, -95, 2)], funnel, { gravity, restitution: 0.3 }));
    expectClose(run(5)[0]?.center, at(0, (-2 * Math.hypot(half, 100)) / half), 2 / half);
  });
});

test.each([0, 0.3, 0.7])('a gas cools without collapsing at restitution %d', (restitution) => {
  expect(faultInCooling(gas(6, 0.4, seeded(4), { restitution }))).toBeNull();
});

test('a speed that is left over from rounding is no jam, beside balls that are far quicker', () => {
  const balls = [
    body(55.049912163979286, 1, 1, -7.703719777548943e-34, 0),
    body(53.049912163979286, 1, 1, 0, 0),
    body(51.049912163979286, 1, 1, -3.851859888774472e-34, 0),
    body(49.049912163979286, 1, 1, 3.851859888774472e-34, -3.851859888774472e-34),
    body(47.47224720843838, 2.2292165342437236, 1, -0.020084234924408466, -0.025777552381025283),
    body(47.10177045984552, 4.194603768035594, 1, 0.01798124796956633, -0.018602184548311217),
  ];
  const walls = [segment(0, 0, 99, 0), segment(56.049912163979286, 0, 56.049912163979286, 9)];
  expect(createWorld(sceneOf(balls, walls, { restitution: 0 })).advance(1).status).toBe('complete');
});

test('a ball that rolls from rest goes on, far from the origin', () => {
  const [x, y] = [1e5, 1e5];
  const d = `M${x - 40} ${y - 40}l40 40c40 40 80 40 120 28`;
  const ball = body(x + Math.SQRT1_2, y - Math.SQRT1_2, 1);
  const rest = { gravity: at(0, 386), friction: 0.5, outlines: [{ kind: 'path' as const, d }] };
  const world = createWorld(sceneOf([ball], [], rest));
  expect(world.advance(0.5, { maxEvents: 5000 }).status).toBe('complete');
});

describe('a ball wedged between walls and pushed at them', () => {
  const channel = [segment(-99, 5, 99, 5), segment(-99, -5, 99, -5)];

  test('is jammed if it can lose no speed and would have to lose it all, until an edit frees it', () => {
    const world = createWorld(sceneOf([body(0, 50, 1), body(0, 0, 5, 0, 10)], channel));
    expect(world.advance(1)).toEqual({ status: 'jammed', elapsed: 0, ball: 1 });
    expect(world.advance(1).status).toBe('jammed');
    world.removeObstacle(0);
    expect(world.advance(1)).toEqual({ status: 'complete', elapsed: 1 });
  });

  test.each([0.5, 1])('slides on if it can, at restitution %d', (restitution) => {
    const { run } = watched(sceneOf([body(0, 0, 5, 1, 100)], channel, { restitution }));
    expectClose(run(2)[0]?.center, at(2, 0));
  });

  test('is jammed under gravity when it is too large for the gap', () => {
    const world = createWorld(sceneOf([body(0, 0, 6)], channel, { gravity, restitution: 0.5 }));
    expect(world.advance(1).status).toBe('jammed');
  });
});

test.each([0, 0.5, 1])(
  'a spinning end that crushes a ball jams at restitution %d',
  (restitution) => {
    const race = [arc(0, 0, 56, 0, 360), arc(0, 0, 44, 0, 360), segment(0, 44, 0, 56)];
    const paddle = { ...arc(0, 0, 50, 300, 340), spinDegPerSec: 90 };
    const world = createWorld(sceneOf([body(50, 0, 5.9)], [...race, paddle], { restitution }));
    expect(world.advance(5).status).toBe('jammed');
    expectJsonSafe(world.snapshot());
    expect(worstOverlap(world.snapshot())).toBeLessThan(0.0021);
  },
);

describe('balls that start overlapped', () => {
  test('collide at once if they approach, and are left alone if they part', () => {
    const after = (speed: number) => watched(sceneOf([body(0, 0, 5, speed), body(4, 0, 5)])).run(1);
    expect(after(3)).toEqual([body(0, 0, 5), body(7, 0, 5, 3)]);
    expect(after(-3)).toEqual([body(-3, 0, 5, -3), body(4, 0, 5)]);
  });

  test.each([
    [1, 0],
    [0.5, 0],
    [0.5, 1000],
  ])('go on from a heap at restitution %d and gravity %d', (restitution, pull) => {
    const random = seeded(9);
    const balls = Array.from({ length: 20 }, () =>
      body(random(45, 55), random(45, 55), 5, random(-30, 30), random(-30, 30)),
    );
    const { run } = watched(sceneOf(balls, box(100, 100), { restitution, gravity: at(0, pull) }));
    for (const { center } of run(2))
      expect(Math.max(Math.abs(center.x - 50), Math.abs(center.y - 50))).toBeLessThan(45.02);
  });
});

test('scenes full of exact ties and overlaps always return, with finite numbers and no ball deeper', () => {
  const statuses = { complete: 0, budget: 0, jammed: 0 };
  forSeeds(400, (random) => {
    const draws = [latticeSweep(random), latticeSweep(random)];
    const scene: Scene = sceneOf(
      draws.map(({ ball, motion }) => ({ ...ball, velocity: motion })),
      (draws[0]?.obstacles ?? []).map((shape) =>
        shape.kind === 'arc' && random() < 0.3 ? { ...shape, spinDegPerSec: 90 } : shape,
      ),
      {
        gravity: vec.scale(at(0, 10), Math.floor(random(0, 2))),
        restitution: Math.floor(random(0, 3)) / 2,
      },
    );
    const world = createWorld(scene);
    statuses[world.advance(2, { maxEvents: 20_000 }).status]++;
    expectJsonSafe(world.snapshot());
    expect(worstOverlap(world.snapshot())).toBeLessThan(Math.max(worstOverlap(scene), 0) + 0.0041);
  });
  expect(statuses.complete).toBeGreaterThan(360);
});
