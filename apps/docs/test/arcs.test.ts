import { explainSweep, overlap, sweep } from '@carom/core';
import { expect, test } from 'vitest';
import { BALL, DOME, WORKED } from '../src/lessons/arcs/scenes.ts';
import { sweepOutside } from '../src/lessons/arcs/sweep-outside.ts';
import { arcs, balls, casesOf, moves, near } from './sweep-cases.ts';

test('the code of "Arcs and their chords" finds the solver’s candidate for the outside', () => {
  const seen = new Set();
  for (const [ball, v, arc] of casesOf(balls, moves, arcs)) {
    if (overlap(ball, arc).length > 0) continue;
    const [outer] = explainSweep(ball, v, arc).candidates;
    expect(sweepOutside(ball, v, arc)).toEqual(
      near(outer?.verdict === 'rejected' ? undefined : outer?.place?.t),
    );
    seen.add(outer?.reason);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['earliest', 'off-shape', 'wide', 'behind', 'beyond']),
  );
});

test('the worked example of "Arcs and their chords" goes as its text tells', () => {
  expect(sweep(BALL, BALL.velocity, DOME)?.contacts[0].feature).toBe('outer');
  expect(Number(WORKED.side)).toBeGreaterThan(0);
});
