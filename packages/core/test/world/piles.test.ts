import { createWorld, restoreWorld } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { lattice, pour, settle, vessels } from '../support/piles.ts';
import { seeded } from '../support/random.ts';
import { at, box, segment } from '../support/shapes.ts';
import { body, sceneOf, worstOverlap } from '../support/worlds.ts';
import { DOWN, experiment, UNITS } from './theory/units.ts';

const statesOf = (world: ReturnType<typeof createWorld>) =>
  Array.from({ length: world.ballCount }, (_, index) => world.stateOf(index));

describe.each(UNITS)('in $name', (units) => {
  test.each(vessels)('balls poured into the %s overlap by under 1.5%, and sleep', (vessel) => {
    const scene = pour(vessel, 70, seeded(units.gravity), { restitution: 0.4, friction: 0.3 });
    const { world, second } = experiment(units, scene);
    const { overlap, status } = settle(world, 300 / second, 0.25 / second);
    expect([status, world.isAtRest]).toEqual(['complete', true]);
    expect(overlap).toBeLessThan(0.015);
    expect(world.advance(1e6, { maxEvents: 1 }).status).toBe('complete');
  });
});

test('a smooth pile of 300 lands with an overlap of under 1.5%', () => {
  const world = createWorld(pour('box', 300, seeded(1), { restitution: 0.5 }));
  const { overlap, status } = settle(world, 14, 0.25);
  expect(status).toBe('complete');
  expect(statesOf(world).filter((state) => state === 'island').length).toBeGreaterThan(280);
  expect(overlap).toBeLessThan(0.015);
});

test('heavy balls among light ones overlap by under 1.5%', () => {
  const random = seeded(4);
  const scene = pour('box', 60, random, { restitution: 0.3, friction: 0.3 });
  const balls = scene.balls.map((ball) => ({ ...ball, mass: 10 ** random(-1.5, 1.5) }));
  const { overlap, status } = settle(createWorld({ ...scene, balls }), 12, 0.25);
  expect(status).toBe('complete');
  expect(overlap).toBeLessThan(0.015);
});

test.each([0, 0.1])('a column of 150 falls asleep, from gaps of %d', (gap) => {
  const balls = Array.from({ length: 150 }, (_, i) => body(0, -1 - i * (2 + gap), 1));
  const world = createWorld(
    sceneOf(balls, [segment(-9, 0, 9, 0)], { gravity: DOWN, restitution: 0.2 }),
  );
  expect(settle(world, 30, 0.25).overlap).toBeLessThan(0.015);
  expect(world.isAtRest).toBe(true);
});

test('a stack sleeps on while the one that it touches across a thin wall is struck', () => {
  const stacks = [1, 3].flatMap((x) => [body(x, 19, 1), body(x, 17, 1)]);
  const walls = [...box(4, 20), segment(2, 0, 2, 20)];
  const world = createWorld(sceneOf(stacks, walls, { gravity: DOWN, restitution: 0.2 }));
  world.advance(10);
  world.addBall(body(1, 14, 1));
  world.advance(2);
  expect(statesOf(world).slice(0, 4)).toEqual(['island', 'island', 'asleep', 'asleep']);
});

test('a ball that creeps along the floor by a pile stops when that sleeps, and a quick one rolls on', () => {
  const stacks = Array.from({ length: 12 }, (_, i) => body(0, -1 - 2 * i, 1));
  const rolling = (vx: number) => {
    const ball = { ...body(2.01, -1, 1, vx), spinDegPerSec: (vx * 180) / Math.PI };
    const rest = { gravity: DOWN, restitution: 0.2, friction: 0.3 };
    const world = createWorld(sceneOf([ball, ...stacks], [segment(-9, 0, 99, 0)], rest));
    world.advance(20);
    return world.ball(0).velocity.x;
  };
  expect(rolling(0.002)).toBe(0);
  expect(rolling(0.1)).toBeCloseTo(0.1, 9);
});

test.each([0, 0.4])(
  'a piston that crushes 120 balls at friction %d says so at once',
  (friction) => {
    const piston = { ...segment(0, -1, 27.6, -1), velocity: at(0, 0.5) };
    const walls = [...box(27.6, 24).slice(1), piston];
    const rest = { gravity: DOWN, restitution: 0.3, friction };
    const world = createWorld(sceneOf(lattice(120, 12, seeded(2)), walls, rest));
    expect(world.advance(60).status).toBe('jammed');
    expect(worstOverlap(world.snapshot())).toBeLessThan(0.02);
    // Discs at random lock when they cover about three quarters of their room, or a little more.
    expect((120 * Math.PI) / (27.6 * (25 - 0.5 * world.time))).toBeGreaterThan(0.74);
  },
);

test('a pile that is saved as it lands has the same future', () => {
  const world = createWorld(pour('bins', 70, seeded(3), { restitution: 0.3, friction: 0.2 }));
  world.advance(12.01);
  expect(statesOf(world)).toContain('island');
  const twins = [world.clone(), restoreWorld(world.save())];
  world.advance(4);
  for (const twin of twins) twin.advance(4);
  expect(twins.map((twin) => twin.save() === world.save())).toEqual([true, true]);
});
