import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { escapes } from '../../../examples/simulation/naive.ts';

const read = (path: string) =>
  readFileSync(join(import.meta.dirname, '../../../../..', path), 'utf8');

// The files are type-checked, and the components run as stories.
test('every sample in docs/simulation.md is the text of the file it names', () => {
  const samples = [
    ...read('docs/simulation.md').matchAll(/^```\w+(?: title="(.*)")?\n([^]*?)^```$/gm),
  ];
  expect(samples.length).toBeGreaterThan(0);
  for (const [, file, code] of samples) expect(code).toBe(read(`packages/react/examples/${file}`));
});

test('the naive sample loses all three balls at 10 frames a second, and none at 240', () => {
  expect([escapes(10), escapes(240)]).toEqual([3, 0]);
});
