import { arcGeometry, shapeBounds, vec } from '@carom/core';
import { expect, test } from 'vitest';
import { expectClose } from '../support/expect.ts';
import { forSeeds } from '../support/random.ts';
import { arc, at, circle, segment } from '../support/shapes.ts';

test.each([
  [330, 30, 60],
  [135, 315, 180],
  [10, 10, 0],
  [0, 360, 360],
  [0, 400, 360],
  [360, 0, 360],
  [0, -400, 320],
])('an arc from %d° to %d° spans %d°', (start, end, spanDeg) => {
  const isRing = spanDeg === 360;
  expect(arcGeometry(arc(0, 0, 1, start, end))).toMatchObject({ spanDeg, isRing });
});

test('quarter turns are exact, however many', () => {
  const { start, middle, end } = arcGeometry(arc(1, 1, 2, 3690, 3870));
  expect([start, middle, end]).toEqual([at(1, 3), at(-1, 1), at(1, -1)]);
});

test('an angle comes back from its vector', () => {
  forSeeds(500, (random) => {
    const deg = random(0, 360);
    expectClose(vec.fromDeg(deg).x, Math.cos((deg * Math.PI) / 180), 2e-15);
    expectClose(vec.toDeg(vec.fromDeg(deg, 7)), deg, 1e-12);
  });
});

test('bounds hold just the part of the circle that exists', () => {
  expect(shapeBounds(arc(0, 0, 2, -90, 90))).toEqual({ x: 0, y: -2, width: 2, height: 4 });
  expect(shapeBounds(arc(0, 0, 2, 450, 180))).toEqual({ x: -2, y: 0, width: 2, height: 2 });
  expect(shapeBounds(circle(1, 1, 2))).toEqual({ x: -1, y: -1, width: 4, height: 4 });
  expect(shapeBounds(segment(5, 1, 2, 3))).toEqual({ x: 2, y: 1, width: 3, height: 2 });
});
