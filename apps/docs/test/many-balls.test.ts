import { createWorld, overlap, type Scene, vec } from '@carom/core';
import { PI_SCENE } from '@carom/react';
import { expect, test } from 'vitest';
import { run } from '../src/parts/motion/run.ts';
import { DROP, dropScene } from '../src/lessons/bouncing/scenes.ts';
import { advance } from '../src/lessons/many-balls/advance.ts';
import { comesTrue, forecastsOf } from '../src/lessons/many-balls/forecasts.ts';
import {
  CROSSING,
  crossingScene,
  squeeze,
  squeezeScene,
  TABLE,
} from '../src/lessons/many-balls/scenes.ts';
import { ballAt } from '../src/parts/scenes.ts';

const bodiesOf = (scene: Scene) => scene.balls.map((ball) => ({ ...ball }));
const crowd = (speed: number): Scene => ({
  ...TABLE,
  balls: Array.from({ length: 12 }, (_, index) => {
    const { x, y } = vec.fromDeg(index * 137.5 + 10, speed);
    return { ...ballAt(40 + 44 * (index % 6), index < 6 ? 40 : 95, x, y), mass: 1 + (index % 3) };
  }),
});

test.each([
  ['the table', TABLE, 12],
  ['a crowd of three masses', crowd(60), 3],
  ['the squeeze', PI_SCENE, 8],
])(
  'the code of "Many balls" agrees with the world on %s, however time is cut',
  (_name, scene, seconds) => {
    const world = createWorld(scene);
    world.advance(seconds);
    expect(world.impactCount).toBeGreaterThan(10);
    for (const frames of [1, 97]) {
      const balls = bodiesOf(scene);
      for (let frame = 0; frame < frames; frame++) {
        expect(advance(balls, [...scene.obstacles], seconds / frames)).toBe(0);
      }
      for (const [index, { center, velocity }] of balls.entries()) {
        expect(vec.distance(center, world.ball(index).center)).toBeLessThan(1e-6);
        expect(vec.distance(velocity, world.ball(index).velocity)).toBeLessThan(1e-6);
      }
    }
  },
);

test('it keeps very fast balls on the table', () => {
  const balls = bodiesOf(crowd(6000));
  expect(advance(balls, [...TABLE.obstacles], 0.5)).toBe(0);
  for (const ball of balls) {
    expect(Math.abs(ball.center.x - 150)).toBeLessThan(140);
    expect(Math.abs(ball.center.y - 70)).toBeLessThan(62);
    expect(overlap(ball, TABLE.obstacles)).toEqual([]);
  }
});

test('it returns the time that its budget did not cover', () => {
  const scene = squeezeScene(4);
  expect(advance(bodiesOf(scene), [...scene.obstacles], 10)).toBeGreaterThan(5);
});

test('the earliest forecast always comes true, and a later one may not', () => {
  const fates = new Set<boolean>();
  for (let deg = 0; deg < 180; deg += 3) {
    const scene = crossingScene(vec.fromDeg(deg, 50));
    const { impacts } = run(scene, CROSSING.seconds);
    const [first, ...later] = forecastsOf(scene.balls, CROSSING.seconds).map((each) =>
      comesTrue(each, impacts),
    );
    expect(first).toBe(true);
    for (const fate of later) fates.add(fate);
  }
  expect(fates).toContain(false);
});

test('the squeeze counts the digits of π', () => {
  expect([0, 1, 2, 3].map((n) => squeeze(n).count)).toEqual([3, 31, 314, 3141]);
});

test('a dropped ball stops bouncing at a hop of 1/128 of its radius, as the text says', () => {
  const world = createWorld(dropScene(0.5));
  world.advance(4);
  // The nth landing would be followed by a hop of e²ⁿ times the drop.
  const landings = Math.ceil(
    Math.log((DROP.bottom - DROP.top) / (DROP.radius / 128)) / Math.log(4),
  );
  expect(world.impactCount).toBe(landings);
  world.advance(1);
  expect(world.impactCount).toBe(landings);
  expect(world.ball(0).velocity.y).toBeCloseTo(0, 9);
  expect(world.ball(0).center.y).toBeCloseTo(DROP.bottom, 6);
});
