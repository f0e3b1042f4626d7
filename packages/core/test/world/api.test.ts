import { readFileSync } from 'node:fs';
import { createWorld, parseScene, type Impact, type World } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { errorOf, loosely } from '../support/errors.ts';
import { expectClose } from '../support/expect.ts';
import { arc, at, box, circle, segment } from '../support/shapes.ts';
import { body, sceneOf, watched } from '../support/worlds.ts';

/** Hits a wall at 4, 12, 20… seconds. */
const shuttle = sceneOf([body(50, 50, 10, 10)], box(100, 100));
const sample = parseScene(readFileSync(new URL('../cases/scene.json', import.meta.url), 'utf8'));

test('a new world gives its scene back, and shares nothing with it', () => {
  const scene = structuredClone(sample);
  const world = createWorld(scene);
  expect(world.snapshot()).toStrictEqual(sample);
  for (const loose of [scene, world.snapshot()]) {
    Object.assign(loose.view ?? {}, { x: 9 });
    Object.assign(loose.gravity ?? {}, { x: 9 });
    for (const shape of loose.obstacles)
      Object.assign('center' in shape ? shape.center : shape.end, { x: 9 });
  }
  expect(world.snapshot()).toStrictEqual(sample);
});

test('an empty world lets time pass', () => {
  const world = createWorld(sceneOf([]));
  expect(world.advance(2)).toEqual({ status: 'complete', elapsed: 2 });
  expect(world.positions()).toHaveLength(0);
});

test('positions and velocities fill the array given', () => {
  const world = createWorld(
    sceneOf([body(0, 0, 1, 1, 2), body(9, 0, 1)], [], { gravity: at(0, 2) }),
  );
  world.advance(1);
  const into = new Float64Array(4);
  expect(world.positions(into)).toBe(into);
  expect([...into]).toEqual([1, 3, 9, 1]);
  expect([...world.velocities()]).toEqual([1, 4, 0, 2]);
});

test('a spent budget stops the clock at the last event, and the next call goes on', () => {
  const world = createWorld(shuttle);
  expect(world.advance(30, { maxEvents: 2 })).toEqual({ status: 'budget', elapsed: 12 });
  expect(world.advance(18)).toEqual({ status: 'complete', elapsed: 18 });
  expect(world.impactCount).toBe(4);
});

test('advanceToImpact stops at each impact, or at its limit', () => {
  const world = createWorld(shuttle);
  expect(world.advanceToImpact(3)).toEqual({ status: 'complete', elapsed: 3, impacts: [] });
  expect(world.advanceToImpact(99)).toMatchObject({
    elapsed: 1,
    impacts: [{ time: 4, impulse: 20 }],
  });
});

describe('onImpact', () => {
  test('that throws leaves the world usable, and loses no impact', () => {
    const seen: number[] = [];
    const world = createWorld(sceneOf([body(50, 50, 10, 10, 10)], box(100, 100)), {
      onImpact: ({ other }) => {
        if (seen.push(other.index) === 1) throw new Error('from the caller');
      },
    });
    expect(() => world.advance(5)).toThrow('from the caller');
    expect(world.time).toBe(4);
    world.advance(1);
    expect(seen).toEqual([1, 2]);
    expectClose(world.ball(0), body(80, 80, 10, -10, -10));
  });

  test('sees the world at that moment, and may remove what was hit', () => {
    const seen: Impact[] = [];
    const bricks = [circle(10, 3, 4), circle(10, -3, 4), circle(-50, 0, 1)];
    const world: World = createWorld(sceneOf([body(0, 0, 1, 6)], bricks), {
      onImpact: (impact) => {
        seen.push(impact);
        expectClose(world.ball(0).center, at(6, 0));
        world.removeObstacle(impact.other.index);
      },
    });
    world.advance(2);
    expect(seen.map((impact) => impact.other.index)).toEqual([0, 0]);
    expect(world.snapshot().obstacles).toEqual([bricks[2]]);
  });

  test('may not advance the world', () => {
    const world: World = createWorld(shuttle, { onImpact: () => world.advance(1) });
    expect(errorOf(() => world.advance(5)).code).toBe('busy');
    expect(world.advance(1).status).toBe('complete');
  });
});

describe('edits', () => {
  test('to balls take effect at the present time', () => {
    const { world, impacts, run } = watched(shuttle);
    run(1);
    expect(world.addBall(body(85, 50, 5, 0, 0, 3))).toBe(1);
    world.updateBall(0, { velocity: at(20, 0) });
    expectClose(run(0.6), [body(69, 50, 10, -10), body(86, 50, 5, 10, 0, 3)]);
    world.removeBall(0);
    run(1);
    expect(impacts.map(({ time, ball, other }) => [time, ball, other.kind])).toEqual([
      [1.5, 0, 'ball'],
      [2.5, 0, 'obstacle'],
    ]);
  });

  test('to obstacles do too, and a spin goes on from the present angle', () => {
    const { world, impacts, run } = watched(sceneOf([body(0, 0, 1, 10)], [segment(99, -9, 99, 9)]));
    run(1);
    world.updateObstacle(0, circle(22, 0, 1));
    expect(world.addObstacle({ ...arc(0, 50, 5, 0, 90), spinDegPerSec: 10 })).toBe(1);
    run(2);
    world.updateObstacle(1, { spinDegPerSec: -5 });
    run(1);
    expect(impacts.map((impact) => impact.time)).toEqual([2]);
    expect(world.obstacle(1)).toMatchObject({ startDeg: 15, endDeg: 105 });
  });

  test('to a clone leave the original alone', () => {
    const world = createWorld(shuttle);
    world.advance(1);
    const twin = world.clone();
    twin.removeObstacle(1);
    twin.advance(9);
    world.advance(9);
    expect([world.ball(0).center.x, twin.ball(0).center.x]).toEqual([30, 150]);
  });
});

describe('bad input', () => {
  test.each([
    ['balls.0.mass', sceneOf([body(0, 0, 1, 0, 0, 0)])],
    ['balls.0.radius', sceneOf([body(0, 0, 0)])],
    ['balls.0.radius', sceneOf([body(5, 5, 1e-13)], box(10, 10))],
    ['balls.0.velocity.x', sceneOf([body(0, 0, 1, NaN)])],
    ['balls.0.center.y', sceneOf([body(0, 1e60, 1)])],
    ['obstacles.0.radius', sceneOf([], [circle(0, 0, -1)])],
    ['restitution', sceneOf([], [], { restitution: 2 })],
    ['gravity.y', sceneOf([], [], { gravity: at(0, Infinity) })],
  ])('in %s is refused', (path, scene) => {
    expect(errorOf(() => createWorld(scene)).path).toBe(path);
  });

  test.each<[string, (world: World) => unknown]>([
    ['seconds', (world) => world.advance(-1)],
    ['seconds', (world) => world.advance(NaN)],
    ['seconds', (world) => world.advance(Infinity)],
    ['maxEvents', (world) => world.advance(1, { maxEvents: -1 })],
    ['index', (world) => world.removeBall(1)],
    ['index', (world) => world.obstacle(0.5)],
    ['into.length', (world) => world.positions(new Float64Array(1))],
    ['balls.0.mass', (world) => world.updateBall(0, { mass: 0 })],
    ['balls.1.radius', (world) => world.addBall(body(0, 0, -1))],
    ['obstacles.4.center.x', (world) => world.addObstacle(circle(NaN, 0, 1))],
    ['onImpact', () => loosely(createWorld)(shuttle, { onImpact: 1 })],
  ])('in %s is refused, and changes nothing', (path, misuse) => {
    const world = createWorld(shuttle);
    expect(errorOf(() => misuse(world)).path).toBe(path);
    expect(world.snapshot()).toEqual(shuttle);
    expect(world.time).toBe(0);
  });
});
