import { sweep, vec } from '@carom/core';
import { expect, test } from 'vitest';
import {
  AIMS,
  BALL,
  fromAfar,
  landing,
  moveFor,
  PEG,
  scientific,
  WORKED,
} from '../src/lessons/floating-point/scenes.ts';
import { schoolbook } from '../src/lessons/floating-point/schoolbook.ts';
import { isBlocked, toleranceOf } from '../src/lessons/floating-point/touching.ts';

test.each([1e-10, 1e-3, 1, 1e4, 1e10])(
  'isBlocked agrees with the solver in a scene scaled by %s',
  (scale) => {
    const seen = new Set<string>();
    for (const aim of AIMS) {
      const { ball, peg, gap } = landing(aim, scale);
      expect(Math.abs(gap)).toBeLessThan(toleranceOf(ball, peg));
      const normal = vec.unit(vec.sub(ball.center, peg.center));
      for (const lift of [0, 1e-11, -1]) {
        const moved = { ...ball, center: vec.addScaled(ball.center, normal, lift * scale) };
        // Steps of 30° take in both tangents.
        for (let deg = 0; deg < 360; deg += 30) {
          const v = vec.scale(vec.rotate(normal, deg), 20 * scale);
          const blocked = sweep(moved, v, peg)?.t === 0;
          expect(isBlocked(moved, v, peg)).toBe(blocked);
          seen.add(`${Math.sign(lift)} ${blocked}`);
        }
      }
      expect(isBlocked(ball, { x: 0, y: 0 }, peg)).toBe(false);
    }
    expect(seen).toEqual(new Set(['0 true', '0 false', '1 false', '-1 true', '-1 false']));
  },
);

test('the quadratic formula is right nearby, and misses from far away', () => {
  for (const aim of AIMS) {
    expect(schoolbook(BALL, moveFor(aim), PEG)).toBeCloseTo(
      sweep(BALL, moveFor(aim), PEG)?.t ?? NaN,
      12,
    );
  }
  expect(fromAfar(1e10)).toEqual({ solver: { x: expect.closeTo(-40, 4), y: -30 }, formula: null });
});

test('the landings fall on both sides, and the grid is coarser than the answer, as the text says', () => {
  expect(Math.min(Number(WORKED.inside), Number(WORKED.short))).toBeGreaterThan(
    Number(WORKED.exact),
  );
  expect(Number(WORKED.coarse)).toBeGreaterThan(2 * Number(WORKED.squared));
  expect(1e20 + Number(WORKED.coarse) * 0.49).toBe(1e20);
  expect(1e20 + Number(WORKED.coarse) * 0.51).toBeGreaterThan(1e20);
});

test('numbers are written as powers of ten', () => {
  expect([0, 1e-6, 4.26e-14, 9.99e9, -250].map(scientific)).toEqual([
    '0',
    '10⁻⁶',
    '4.3\u00a0×\u00a010⁻¹⁴',
    '10¹⁰',
    '−250',
  ]);
});
