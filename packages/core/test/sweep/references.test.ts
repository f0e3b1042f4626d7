import { sweep } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { examples, references } from '../support/cases.ts';
import { expectClose } from '../support/expect.ts';

describe('named examples', () => {
  test.each(examples)('$name', ({ ball, motion, obstacles, hit }) => {
    expectClose(sweep(ball, motion, obstacles), hit);
  });
});

describe('60-digit references', () => {
  test.each([...new Set(references.map((row) => row.family))])('%s', (family) => {
    for (const row of references.filter((one) => one.family === family)) {
      const hit = sweep(row.ball, row.motion, row.obstacle);
      expect(hit === null, `hit or miss in ${JSON.stringify(row)}`).toBe(row.hit === null);
      if (!hit || !row.hit) continue;
      const [contact] = hit.contacts;
      expectClose(hit.t, row.hit.t, row.tolerance.t);
      expectClose(hit.center, row.hit.center, row.tolerance.position);
      expectClose(contact.point, row.hit.point, row.tolerance.position);
      expectClose(contact.depth, row.hit.depth, row.tolerance.position);
      expectClose(contact.normal, row.hit.normal, row.tolerance.normal);
      expect(row.hit.features).toContain(contact.feature);
    }
  });
});
