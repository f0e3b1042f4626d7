import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLocked, whollyLocked } from '../../src/handles/locks.ts';

test('an item that is passed over as wholly locked has no free handle', () => {
  const patterns = fc.subarray(
    'balls obstacles * *.1 balls.* balls.0 balls.1.radius balls.*.center'.split(' '),
  );
  const all = fc.record({ locked: fc.oneof(fc.boolean(), patterns), unlocked: patterns });
  const passed = fc
    .sample(all, { seed: 1, numRuns: 500 })
    .flatMap((locks) =>
      [0, 1, 2].filter(whollyLocked('balls', locks)).map((index) => ({ locks, index })),
    );
  expect(passed.length).toBeGreaterThan(100);
  for (const { locks, index } of passed)
    for (const field of ['center', 'radius'])
      expect(isLocked(`balls.${index}.${field}`, locks)).toBe(true);
});
