import { BALL_QUANTITIES, centerOfMass, totalOf, unitOf } from '@carom/core';
import { expect, test } from 'vitest';

const balls = [
  { center: { x: 0, y: 0 }, radius: 1, velocity: { x: 3, y: 4 }, spinDegPerSec: 90 },
  { center: { x: 4, y: 8 }, radius: 5, velocity: { x: -1, y: 0 }, mass: 3 },
] as const;
const each = (read: (rule: typeof BALL_QUANTITIES.x) => number) =>
  Object.fromEntries(Object.entries(BALL_QUANTITIES).map(([name, rule]) => [name, read(rule)]));

test('the quantities of a ball', () => {
  expect(each(({ of }) => of(balls[0]))).toEqual({
    ...{ mass: 1, x: 0, y: 0, vx: 3, vy: 4, speed: 5, direction: expect.closeTo(53.1301, 4) },
    ...{ px: 3, py: 4, momentum: 5, spin: 90, kineticEnergy: 12.5 },
  });
  expect(BALL_QUANTITIES.direction.of({ ...balls[0], velocity: { x: 0, y: 0 } })).toBeNaN();
});

test('a total is a sum, or else of the centre of mass', () => {
  expect(each((rule) => totalOf(rule, balls))).toEqual({
    ...{ mass: 4, x: 3, y: 6, vx: 0, vy: 1, speed: 1, direction: 90 },
    ...{ px: 0, py: 4, momentum: 4, spin: NaN, kineticEnergy: 14 },
  });
  expect([centerOfMass(balls)?.radius, centerOfMass([])]).toEqual([4, undefined]);
});

test('units are made from the scene’s names', () => {
  const inUnits = (length?: string, mass?: string) =>
    (['speed', 'momentum', 'energy', 'pressure', 'time'] as const).map((dimension) =>
      unitOf(dimension, { units: { length, mass } }),
    );
  expect(inUnits('m', 'kg')).toEqual(['m/s', 'kg·m/s', 'J', 'N/m', 's']);
  expect(inUnits('cm', 'g')).toEqual(['cm/s', 'g·cm/s', 'g·cm²/s²', 'g/s²', 's']);
  expect(inUnits('cm')).toEqual(['cm/s', '', '', '', 's']);
});
