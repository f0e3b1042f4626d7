import { judgeExercise } from '@carom/react';
import { expect, test } from 'vitest';
import { nextSeed } from '../src/parts/practice/next-seed.ts';
import { equationsIn } from './calculator.ts';
import { exerciseAt, idsOfKind } from './exercises-of.ts';

const { hypot, sqrt } = Math;

// Each answer as a student would reach it, from the numbers in the question, in their order.
const BY_HAND: Record<string, (...numbers: number[]) => number> = {
  'vectors/distance': (x0, y0, x1, y1) => hypot(x1 - x0, y1 - y0),
  'dot-product/shadow': (ax, ay, bx, by) => (ax * bx + ay * by) / hypot(bx, by),
  'overlap/depth': (r, x, y, R, cx, cy) => R + r - hypot(x - cx, y - cy),
  'tunnelling/limit': (rate, r, R) => 2 * (R + r) * rate,
  'fast-balls/time': (v, along, h, reach) => (along - sqrt(reach ** 2 - h ** 2)) / v,
  'two-moving-balls/headOn': (r, R, apart, a, b) => (apart - R - r) / (a + b),
  'walls/time': (r, height, _vx, vy) => (height - r) / vy,
  'arcs/span': (start, end) => 360 - start + end,
  'arcs/side': (ax, ay, bx, by, chord, qx, qy) =>
    ((qx - ax) * (by - ay) - (qy - ay) * (bx - ax)) / chord,
  'ball-against-arc/insideTime': (r, R, v, along, h) => (along + sqrt((R - r) ** 2 - h ** 2)) / v,
  'bouncing/ramp': (vx, vy, nx, ny, e) => vx - (1 + e) * (vx * nx + vy * ny) * nx,
  'many-balls/second': (r, ab, bc, a, c) => {
    const first = (ab - 2 * r) / a;
    return first + (bc - 2 * r - c * first) / (a + c);
  },
  'many-balls/rest': (fall, e, hop) => fall + hop / (1 - e),
  'floating-point/distant': (...numbers) =>
    sqrt((numbers.at(-2) ?? 0) ** 2 - (numbers.at(-3) ?? 0) ** 2),
  'momentum/stick': (a, right, b, left) => (a * right - b * left) / (a + b),
  'momentum/lost': (a, speed, b) => (((a * b) / (a + b)) * speed ** 2) / 2,
  'moving-walls/bat': (speed, swing, e) => swing + e * (speed + swing),
  'moving-walls/flipper': (omega, d, e) => (1 + e) * omega * d,
  'friction/skid': (speed, beta) => speed / (1 + beta),
  'friction/stun': (cut) => 90 - cut,
  'curves/flat': (_sides, aim) => 2 * aim,
  'curves/bend': (wide, tight) => wide - tight,
  'curves/focus': (length, _apart, speed) => length / speed,
};

test.each(await idsOfKind('number'))(
  '%s offers new numbers, and is right about them',
  async (id) => {
    const of = await exerciseAt(id);
    const answers = [];
    for (let round = 0, seed = 0; round < 40; round++, seed = nextSeed(of, seed)) {
      const exercise = of('en', seed);
      if (exercise.kind !== 'number') throw new Error('It has changed its kind');
      const { question, explanation, answer, mistakes = [] } = exercise;
      if (typeof question !== 'string' || typeof explanation !== 'string')
        throw new Error('It has no plain text');
      const numbers = (question.match(/−?\d+(\.\d+)?/g) ?? []).map((text) =>
        Number(text.replace('−', '-')),
      );
      expect([question, BY_HAND[id]?.(...numbers)]).toEqual([question, expect.closeTo(answer, 6)]);
      expect(exercise.id).toBe(id);
      // The explanations round to two places, so a student may too.
      const rounded = answer.toFixed(2);
      expect([question, judgeExercise(exercise, rounded).verdict]).toEqual([question, 'right']);
      expect(answer).not.toBe(answers.at(-1));
      expect(equationsIn(explanation).filter(({ holds }) => !holds)).toEqual([]);
      for (const { value, hint } of mistakes)
        expect(judgeExercise(exercise, value)).toEqual({ verdict: 'wrong', hint });
      answers.push(answer);
    }
    expect(new Set(answers).size).toBeGreaterThanOrEqual(4);
  },
);
