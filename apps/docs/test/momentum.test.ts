import { vec } from '@carom/core';
import { expect, test } from 'vitest';
import { OPENING } from '../src/lessons/momentum/opening.tsx';
import {
  afterCrash,
  countScene,
  crashScene,
  hitsAt,
  statesOf,
  WORKED,
} from '../src/lessons/momentum/scenes.ts';
import { centerOfMass, energyOf, momentumOf } from '../src/lessons/momentum/totals.ts';
import { run } from '../src/parts/motion/run.ts';

test.each([0, 0.3, 0.5, 1])(
  'at e = %d the momentum is kept, and e² of the energy of approach',
  (e) => {
    const after = afterCrash(crashScene(e));
    expect(momentumOf(after).x).toBeCloseTo(60, 9);
    expect(energyOf(after)).toBeCloseTo(600 + 1200 * e ** 2, 6);
  },
);

test('the opening’s centre of mass moves at the momentum over the mass, through its hits', () => {
  const { balls } = OPENING.scene;
  const end = run(OPENING.scene, 5);
  const expected = vec.addScaled(centerOfMass(balls), momentumOf(balls), 5 / 5);
  expect(end.impacts.length).toBeGreaterThanOrEqual(2);
  expect(vec.distance(centerOfMass(end.balls), expected)).toBeLessThan(1e-9);
});

test.each([1, 4, 9, 10, 16, 49, 81, 1e3, 1e5, 1e6])('a mass of %d steps round a circle', (mass) => {
  expect(hitsAt(mass)).toBe(Math.ceil(Math.PI / Math.atan(mass ** -0.5)) - 1);
  const radii = statesOf(countScene(mass)).map(({ x, y }) => Math.hypot(x, y / Math.sqrt(mass)));
  expect(Math.max(...radii) - Math.min(...radii)).toBeLessThan(1e-6);
});

test('the numbers in the text are those of theory', () => {
  expect(WORKED).toEqual({
    ...{ momentum: '60', energy: '1800', kept: '600', together: '20', inside: '1200' },
    ...{ one: 3, hundred: 31, tenThousand: 314 },
  });
});
