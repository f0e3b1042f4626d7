import { sweepPair } from '@carom/core';
import { expect, test } from 'vitest';
import { sweepTwo } from '../src/lessons/two-moving-balls/sweep-two.ts';
import { WORKED } from '../src/lessons/two-moving-balls/worked.ts';
import { balls, casesOf, moves, near } from './sweep-cases.ts';

const nearVec = ({ x, y }: { x: number; y: number }) => ({ x: near(x), y: near(y) });

test('the code of "Two moving balls" agrees with the solver', () => {
  const seen = new Set<string>();
  for (const [a, v, b, u] of casesOf(balls, moves, balls, moves)) {
    const hit = sweepPair(a, v, b, u);
    expect(sweepTwo(a, v, b, u)).toEqual(
      hit && {
        t: near(hit.t),
        centerA: nearVec(hit.centerA),
        centerB: nearVec(hit.centerB),
        normal: nearVec(hit.normal),
      },
    );
    seen.add(hit === null ? 'miss' : hit.t === 0 ? 'overlap' : 'hit');
  }
  expect(seen).toEqual(new Set(['miss', 'overlap', 'hit']));
});

test('balls that keep pace never meet', () => {
  const v = { x: 100, y: 0 };
  const a = { center: { x: 0, y: 0 }, radius: 10 };
  const b = { center: { x: 30, y: 0 }, radius: 10 };
  expect(sweepTwo(a, v, b, v)).toBeNull();
});

test('the worked example of "Two moving balls" goes as its text tells', () => {
  expect(WORKED).toMatchObject({
    w: '(200, 0)',
    along: '152',
    moveBack: '32',
    t: '0.6',
    apart: '40',
  });
});
