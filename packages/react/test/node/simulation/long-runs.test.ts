import { createWorld, overlap, vec, type Impact, type Scene, type SensorEvent } from '@carom/core';
import { expect, test } from 'vitest';
import * as kit from '../../../src/index.ts';

/** Runs a scene, and gives its balls at every stride with all that it reported. */
function run(scene: Scene, seconds: number, stride: number) {
  const [impacts, sensed]: [Impact[], SensorEvent[]] = [[], []];
  const world = createWorld(scene, {
    onImpact: (one) => impacts.push(one),
    onSensor: (one) => sensed.push(one),
  });
  const frames = Array.from({ length: Math.round(seconds / stride) }, () => {
    expect(world.advance(stride).status, `at ${world.time} s`).toBe('complete');
    return world.snapshot();
  });
  const entries = (index: number) =>
    sensed.filter(({ phase, other }) => phase === 'enter' && other.index === index);
  return { world, frames, impacts, entries };
}

const warmth = (scene?: Scene) =>
  (scene?.balls ?? []).reduce((sum, { velocity }) => sum + vec.dot(velocity, velocity), 0);

test('the piston warms and cools its gas, and loses no ball in five minutes', () => {
  const { frames } = run(kit.PISTON_SCENE, 300, 1);
  for (const { balls, outlines: [piston] = [] } of frames) {
    const face = piston?.kind === 'box' ? piston.center.x - piston.width / 2 : NaN;
    expect(
      balls.filter(({ center: { x, y } }) => !(x > 0 && x < face && y > 0 && y < 160)),
    ).toEqual([]);
  }
  expect(warmth(frames[5])).toBeGreaterThan(2 * warmth(kit.PISTON_SCENE));
  expect(warmth(frames[11])).toBeLessThan(0.7 * warmth(frames[5]));
});

test('the gate deals every ball into a bin, and some into each', () => {
  const { world, impacts } = run(kit.SWINGING_GATE_SCENE, 120, 1);
  const centers = world.snapshot().balls.map(({ center }) => center);
  expect(centers.filter(({ x, y }) => Math.abs(x) > 150 || y < 200 || y > 260)).toEqual([]);
  expect(centers.filter(({ x }) => x < 0).length).toBeGreaterThan(1);
  expect(centers.filter(({ x }) => x > 0).length).toBeGreaterThan(1);
  const gate = kit.SWINGING_GATE_SCENE.obstacles.findIndex(({ pivot }) => pivot);
  const dealt = impacts.filter(({ other }) => other.kind === 'obstacle' && other.index === gate);
  expect(new Set(dealt.map(({ ball }) => ball)).size).toBe(9);
  expect(world.isAtRest).toBe(true);
});

test('every marble passes the light gate and ends in the pocket', () => {
  const { obstacles } = kit.MARBLE_RUN_SCENE;
  const { world, entries } = run(kit.MARBLE_RUN_SCENE, 40, 1);
  for (const sensor of [true, 'absorb'])
    expect(entries(obstacles.findIndex((one) => one.sensor === sensor))).toHaveLength(5);
  expect(world.ballCount).toBe(0);
});

test('the specks in the ellipse meet at each focus in turn, and stay inside', () => {
  // Each path from focus to focus is as long as the ellipse is wide: 400 at a speed of 160.
  const { frames } = run(kit.ELLIPTICAL_BILLIARD_SCENE, 300, 2.5);
  frames.slice(0, 2).forEach(({ balls }, lap) => {
    for (const { center } of balls)
      expect(vec.distance(center, { x: lap === 0 ? 120 : -120, y: 0 })).toBeLessThan(0.4);
  });
  const outside = frames
    .flatMap(({ balls }) => balls)
    .filter(({ center }) => Math.hypot(center.x / 200, center.y / 160) > 1);
  expect(outside).toEqual([]);
});

test('the mirror brings every ray to its focus at once, and the run ends', () => {
  // From x = −80 to the directrix at 280, at a speed of 160.
  const { frames, world } = run(kit.PARABOLIC_MIRROR_SCENE, 30, 360 / 160);
  expect(frames[0]?.balls).toHaveLength(10);
  for (const { center } of frames[0]?.balls ?? [])
    expect(vec.distance(center, { x: 120, y: 0 })).toBeLessThan(0.1);
  expect(world.ballCount).toBe(0);
});

test('the coaster loops the loop on its rail, with no impact or loss before the buffer', () => {
  const { outlines = [] } = kit.ROLLER_COASTER_SCENE;
  const { frames, impacts, world } = run(kit.ROLLER_COASTER_SCENE, 20, 0.01);
  expect(impacts.map(({ normal }) => Math.round(normal.x))).toEqual([-1]);
  const ride = frames.slice(0, Math.floor((impacts[0]?.time ?? 0) / 0.01));
  const balls = ride.flatMap((frame) => frame.balls);
  for (const { center, velocity } of balls)
    expect(center.y - vec.dot(velocity, velocity) / 800).toBeCloseTo(0, 1);
  // From 60° downhill to the level, and once round.
  const headings = balls.map(({ velocity }) => vec.toDeg(velocity));
  const turns = headings.slice(1).map((deg, at) => ((deg - (headings[at] ?? 0) + 540) % 360) - 180);
  expect(turns.reduce((sum, turn) => sum + turn)).toBeCloseTo(-420, 3);
  // It is off the rail only for its two jumps, of 22 units at over 300 a second.
  const flying = balls.filter(({ center }) => !overlap({ center, radius: 8.01 }, outlines).length);
  expect(flying.length).toBeLessThan(15);
  expect(world.isAtRest).toBe(true);
});

test('the three slides take the times that mechanics gives', () => {
  const { impacts, world } = run(kit.THREE_SLIDES_SCENE, 60, 1);
  const [straight, cycloid, steep] = [0, 1, 2].map(
    (index) =>
      impacts.find(({ ball, other }) => ball === index && other.kind === 'obstacle')?.time ?? NaN,
  );
  expect(cycloid).toBeCloseTo(Math.PI * Math.sqrt(100 / 200), 3);
  expect(straight).toBeCloseTo(Math.hypot(100 * Math.PI, 200) * Math.sqrt(2 / (200 * 200)), 3);
  expect(steep).toBeGreaterThan(cycloid ?? NaN);
  expect(steep).toBeLessThan(straight ?? NaN);
  expect(world.isAtRest).toBe(true);
});

test.each([
  ['pool break', kit.POOL_BREAK_SCENE, 20],
  ['Galton board', kit.GALTON_BOARD_SCENE, 40],
])('the %s comes to rest', (_, scene, seconds) => {
  expect(run(scene, seconds, 1).world.isAtRest).toBe(true);
});
