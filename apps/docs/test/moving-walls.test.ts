import { createWorld, vec } from '@carom/core';
import { expect, test } from 'vitest';
import { bounceOffWall, velocityAt } from '../src/lessons/moving-walls/bounce-off-wall.ts';
import { OPENING } from '../src/lessons/moving-walls/opening.tsx';
import {
  batScene,
  flipperScene,
  GAS,
  gasScene,
  heating,
  leaving,
  PIVOT,
} from '../src/lessons/moving-walls/scenes.ts';
import { run, velocityOf } from '../src/parts/motion/run.ts';

test.each([-30, -20, -5, 0, 15, 30])('a bat at %d px/s adds twice that', (swing) => {
  expect(leaving(batScene(40, swing)).x).toBeCloseTo(40 + 2 * swing, 9);
});

test.each([25, 100, 225])(
  'a flipper launches a ball %d px out at twice its own speed',
  (distance) => {
    expect(
      vec.distance(leaving(flipperScene(distance, 0.4)), { x: 0, y: -0.8 * distance }),
    ).toBeLessThan(1e-6);
  },
);

test('the lesson’s code agrees with the world, for a slanting hit on a turning wall', () => {
  const velocity = { x: 40, y: 90 };
  const balls = [{ center: { x: 120, y: 50 }, radius: 8, velocity }];
  const world = createWorld({ ...flipperScene(100, 0.4, 0.7), balls });
  const [{ point, normal } = expect.fail('It missed')] = world.advanceToImpact(1).impacts;
  const after = bounceOffWall(velocity, velocityAt(point, PIVOT, -0.4), normal, 0.7);
  expect(vec.distance(after, world.ball(0).velocity)).toBeLessThan(1e-6);
  expect(bounceOffWall(after, velocityAt(point, PIVOT, -0.4), normal, 0.7)).toBe(after);
});

test.each([60, 90, 135, 180, 270])('the gas’s energy goes roughly as 1 / L, to %d px', (length) => {
  expect(Math.abs((heating(gasScene(length)) * length) / GAS.length - 1)).toBeLessThan(0.25);
});

test('one ball behind a slow piston keeps its speed times the length', () => {
  const balls = [{ center: { x: 100, y: 60 }, radius: 0.01, velocity: { x: 500, y: 0 } }];
  const speed = vec.length(velocityOf(run({ ...gasScene(90, 100), balls }, 100), 0));
  expect(speed / 500).toBeCloseTo(2, 1);
});

test('the opening’s paddle speeds the balls up, and jams none', () => {
  const world = createWorld(OPENING.scene);
  expect(world.advance(10).status).toBe('complete');
  expect(Math.hypot(...world.velocities())).toBeGreaterThan(100);
});
