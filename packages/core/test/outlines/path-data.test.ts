import { CaromError, formatPath, OUTLINE_LIMITS, outlineShapes, parsePath } from '@carom/core';
import { expect, test } from 'vitest';
import { randomPath } from '../support/curves.ts';
import { errorOf } from '../support/errors.ts';
import { expectJsonSafe } from '../support/expect.ts';
import { forSeeds, pick } from '../support/random.ts';

test.each([
  ['m1 2 3 4 5 6', 'M1 2 L4 6 L9 12'],
  ['M1,2 3,4', 'M1 2 L3 4'],
  ['M1 2H5V7h-1-1v.5', 'M1 2 L5 2 L5 7 L4 7 L3 7 L3 7.5'],
  ['M.5.5-1-.5+1e1 1E-1L1. 2.e1', 'M0.5 0.5 L-1 -0.5 L10 0.1 L1 20'],
  [' \n\tM 1 , 2\r\fL3 4 ', 'M1 2 L3 4'],
  ['M1 1c1 0 2 1 2 2s1 2 2 2', 'M1 1 C2 1 3 2 3 3 C3 4 4 5 5 5'],
  ['M0 0Q1 1 2 0S3 1 4 0', 'M0 0 Q1 1 2 0 C2 0 3 1 4 0'],
  ['M0 0q1 1 2 0t2 0 2 0', 'M0 0 Q1 1 2 0 Q3 -1 4 0 Q5 1 6 0'],
  ['M0 0C0 1 1 1 1 0T2 0', 'M0 0 C0 1 1 1 1 0 Q1 0 2 0'],
  ['M1 1a-2 3 30 015 5 1 1 0 1,0-.5.5', 'M1 1 A2 3 30 0 1 6 6 A1 1 0 1 0 5.5 6.5'],
  ['M1 1l1 0zl0 1Zm1 1zz', 'M1 1 L2 1 Z L1 2 Z M2 2 Z Z'],
  ['M1 1C2 2 3 3 4 4zs1 0 2 2', 'M1 1 C2 2 3 3 4 4 Z C1 1 2 1 3 3'],
  ['M 1,2, L 3,4', 'M1 2 L3 4'],
])('%j is %j', (d, plain) => {
  expect(formatPath(parsePath(d))).toBe(plain);
});

test.each([
  ['', 'M or m at character 1, but ends'],
  ['L1 1', 'M or m at character 1, but has "L1 1"'],
  ['M0 0 L10', 'a number for L at character 9, but ends'],
  ['M0 0 X1 1', 'at character 6, but has "X1 1"'],
  ['M0 0 C1 1 2 2 L3 3', 'a number for C at character 15'],
  ['M0 0 L1,,1', 'at character 9'],
  ['M0 0 A1 1 0 2 0 1 1', 'a flag, 0 or 1 at character 13'],
  ['M0 0 L1 1z 5 5', 'a command at character 12'],
  ['M0 0 L1e999 0', 'a number within ±1e+150 at character 7'],
  ['M0 0 LNaN 0', 'at character 7'],
])('%j is refused, with its field and place', (d, words) => {
  const error = errorOf(() => outlineShapes({ kind: 'path', d }));
  expect(error).toMatchObject({ code: 'syntax', path: 'outline.d' });
  expect(error.message).toContain(words);
});

test('outlines past a limit are refused', () => {
  const points = Array.from({ length: OUTLINE_LIMITS.points + 1 }, (_, x) => ({ x, y: 0 }));
  const long = `M0 0${' '.repeat(OUTLINE_LIMITS.pathLength)}`;
  const zigzag = `M0 0${'h1v1'.repeat(OUTLINE_LIMITS.pieces / 2)}h1`;
  expect([
    errorOf(() => outlineShapes({ kind: 'polygon', points })),
    errorOf(() => outlineShapes({ kind: 'path', d: long })),
    errorOf(() => outlineShapes({ kind: 'path', d: zigzag })),
  ]).toMatchObject([
    { code: 'too-large', path: 'outline.points' },
    { code: 'too-large', path: 'outline.d' },
    { code: 'too-large', path: 'outline' },
  ]);
});

test('damaged path data gives finite shapes or a CaromError, and what parses is written back', () => {
  const scraps = [
    ...'MmLlHhVvCcSsQqTtAaZz0123456789.,-+e '.split(''),
    '1e-320',
    '1e140',
    '1e-140',
    '0 0',
    '\0',
    '𝟙',
  ];
  let accepted = 0;
  forSeeds(1500, (random) => {
    let { d } = randomPath(random).outline as { d: string };
    for (let edits = random(0, 2); edits > 0; edits--) {
      const place = random(0, d.length);
      d = d.slice(0, place) + pick(random, scraps) + d.slice(place + random(0, 3));
    }
    try {
      expectJsonSafe(outlineShapes({ kind: 'path', d, tolerance: 0.05 }));
    } catch (error) {
      if (error instanceof CaromError) return;
      throw error;
    }
    accepted++;
    expect(parsePath(formatPath(parsePath(d)))).toEqual(parsePath(d));
  });
  expect(accepted).toBeGreaterThan(200);
});

test('curves are refused past the limit of pieces, and not for a few costly ones among many', () => {
  const loop = 'c9 0 9 9 0 9c-9 0-9-9 0-9';
  const code = (d: string) => errorOf(() => outlineShapes({ kind: 'path', d })).code;
  expect(code(`M0 0${loop.repeat(3000)}`)).toBe('too-large');
  const mixed = `M0 0${`${loop}${'h1v1h-1v-1'.repeat(50)}`.repeat(20)}`;
  expect(outlineShapes({ kind: 'path', d: mixed, tolerance: 1e-7 }).length).toBeLessThan(20_000);
});
