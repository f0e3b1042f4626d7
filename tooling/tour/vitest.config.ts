import { defineConfig } from 'vitest/config';
import { resolveToSource } from '../source-condition.ts';

// Apart from `npm test`, which should need only one browser.
export default defineConfig({
  ...resolveToSource,
  root: import.meta.dirname,
  test: {
    name: 'tour',
    include: ['test/*.test.ts'],
    globalSetup: 'test/prepare.ts',
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000, interval: 200 } },
  },
});
