import { explainSweep, type Scene, type Vec } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formulaOf } from '../../src/controls/formula-of.ts';
import { BALL_ARC_SCENE, createWords, roundOperands } from '../../src/index.ts';
import { scene, SEEDED } from './arbitraries.ts';

function printed({ balls: [ball], obstacles }: Scene, id = '') {
  if (!ball) throw new Error('The scene has no ball');
  return explainSweep(ball, ball.velocity, obstacles)
    .steps.filter((step) => step.id.endsWith(id))
    .flatMap((step) => formulaOf(step, createWords()))
    .map((sides) => sides.flat().reduce((line, { text }) => line + text, ''));
}

const aimed = (velocity: Vec): Scene => ({
  ...BALL_ARC_SCENE,
  balls: [{ center: { x: 70, y: 40 }, radius: 10, velocity }],
});

/** What a calculator makes of a printed side. Null if it has symbols. */
function calculate(side: string): number | null {
  if (!/^[\d\s.e+−/()√²]+$/.test(side)) return null;
  const code = side.replace(/−/g, '-').replace(/√/g, 'Math.sqrt').replace(/²/g, '**2');
  // oxlint-disable-next-line typescript/no-implied-eval -- only digits and signs get this far
  return new Function(`return ${code}`)();
}

function expectOrder(larger: string, smaller: string): number {
  expect(calculate(larger)).toBeGreaterThan(Number(calculate(smaller)));
  return 1;
}

/** How many sums and comparisons of the line were checked. */
function expectToWorkOut(line: string): number {
  const [, left = '', relation, right = ''] = /^(\S+) ([<>]) (\S+)$/.exec(line) ?? [];
  if (relation) return relation === '>' ? expectOrder(left, right) : expectOrder(right, left);
  const sides = line.split(' = ').filter((side) => calculate(side) !== null);
  const [sum = '', result] = sides;
  if (result === undefined) return 0;
  const [digits = '', exponent = '0'] = result.replace(/−/g, '-').split('e');
  const lastPlace = 10 ** (Number(exponent) - (digits.split('.')[1]?.length ?? 0));
  const error = Math.abs(Number(calculate(sum)) - Number(calculate(result)));
  expect(error, line).toBeLessThanOrEqual(lastPlace * 0.500_001);
  return 1;
}

test('the steps of the standard arc are written as the lessons write them', () => {
  expect(printed(BALL_ARC_SCENE, 'offset')).toEqual([
    '|𝒉| = √(|𝒅|² − along²) = √(111.803² − 111.189²) = 11.7',
  ]);
  expect(printed(BALL_ARC_SCENE, 'inner.compare')).toEqual([
    'R − r = 30 − 10 = 20',
    '|𝒉| = 11.7',
    '11.7 < 20',
  ]);
  expect(printed(BALL_ARC_SCENE, 'outer.range')).toEqual([
    't = (along − moveBack) / |𝒗| = (111.2 − 38.25) / 170.9 = 0.427',
  ]);
  expect(printed(BALL_ARC_SCENE, 'outer.span')[0]).toMatch(/^\(𝒒 − 𝑨\) · 𝒌 = /);
});

test('a difference of near squares gets the digits that it needs', () => {
  const [line = ''] = printed(aimed({ x: 160, y: 81.5 }), 'offset');
  expect(line).toMatch(/√\(111\.803\d+² − 111\.800\d+²\) = 0\.8354$/);
  expect(expectToWorkOut(line)).toBe(1);
});

test('a ball that does not move divides by no length', () => {
  expect(printed(aimed({ x: 0, y: 0 })).join()).not.toContain('/');
});

test('every printed equation works out on a calculator, at any scale', () => {
  let checked = 0;
  const scaled = fc
    .tuple(scene, fc.constantFrom(1, 1, 1e-3, 1e-8, Math.PI, 977))
    .map(([given, by]): Scene =>
      JSON.parse(JSON.stringify(given), (key, value) =>
        /^(x|y|radius)$/.test(key) ? value * by : value,
      ),
    );
  const nearlyHeadOn = fc
    .double({ min: -2, max: 2, noNaN: true })
    .map((off) => aimed({ x: 160, y: 80 + off }));
  fc.assert(
    fc.property(fc.oneof(scaled, scaled, nearlyHeadOn), (given) => {
      for (const line of printed(given)) checked += expectToWorkOut(line);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
  expect(checked).toBeGreaterThan(5000);
});

test('operands are rounded no further than their result allows', () => {
  const minus = (a: number, b: number) => a - b;
  expect(roundOperands([Math.PI, 1], minus)).toEqual([3.142, 1]);
  expect(roundOperands([Math.PI, 3.14], minus)).toEqual([3.141593, 3.14]);
  expect(roundOperands([1 + 1e-13, 1], minus)).toBeNull();
});
