import { overlap, sweep, type Ball } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SWEEP } from '../src/lessons/ball-against-arc/scenes.ts';
import { sweepArc } from '../src/lessons/ball-against-arc/sweep-arc.ts';
import { sweepBall } from '../src/lessons/fast-balls/sweep-ball.ts';
import { hit as homeHit } from '../src/home/first-sweep.ts';
import { arcs, balls, moves, near } from './sweep-cases.ts';

const SAMPLING = { seed: 7, numRuns: 20_000, unbiased: true };

test('the code of "Fast balls" agrees with the solver', () => {
  const seen = new Set<string>();
  for (const [ball, v, peg] of fc.sample(fc.tuple(balls, moves, balls), SAMPLING)) {
    const hit = sweep(ball, v, { kind: 'circle', ...peg });
    expect(sweepBall(ball, v, peg)).toEqual(near(hit?.t));
    seen.add(hit === null ? 'miss' : hit.t === 0 ? 'overlap' : 'hit');
  }
  expect(seen).toEqual(new Set(['miss', 'overlap', 'hit']));
});

test.each([
  ['no motion', { x: 20, y: 0 }, 0, null],
  ['a graze', { x: 50, y: 30 }, 100, null],
  ['contact at the very start', { x: 30, y: 0 }, 100, 0],
  ['contact at the very end', { x: 130, y: 0 }, 100, 1],
  ['leaving an overlap', { x: -10, y: 0 }, 100, null],
])('and on %s', (_name, center, x, t) => {
  const ball: Ball = { center: { x: 0, y: 0 }, radius: 10 };
  expect(sweepBall(ball, { x, y: 0 }, { center, radius: 20 })).toBe(t);
  expect(sweep(ball, { x, y: 0 }, { kind: 'circle', center, radius: 20 })?.t ?? null).toBe(t);
});

test('the code of "Ball against arc" agrees with the solver for a ball that starts clear', () => {
  const seen = new Set<string>();
  for (const [ball, v, arc] of fc.sample(fc.tuple(balls, moves, arcs), SAMPLING)) {
    if (overlap(ball, arc).length > 0) continue;
    const hit = sweep(ball, v, arc);
    expect(sweepArc(ball, v, arc)).toEqual(near(hit?.t));
    expect(sweepArc(ball, { x: 0, y: 0 }, arc)).toBeNull();
    seen.add(hit?.contacts[0].feature ?? 'miss');
  }
  expect(seen).toEqual(new Set(['miss', 'outer', 'inner', 'start', 'end']));
});

test('the comment in the home page’s code is true', () => {
  expect(homeHit?.t).toBe(0.5);
});

test('the worked example of "Ball against arc" goes as its text tells', () => {
  expect(SWEEP.candidates.map(({ feature, reason }) => [feature, reason])).toEqual([
    ['outer', 'off-shape'],
    ['inner', 'earliest'],
    ['start', 'wide'],
    ['end', 'wide'],
  ]);
});
