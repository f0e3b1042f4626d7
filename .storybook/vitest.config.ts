import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'stories',
    include: ['test/*.test.ts'],
    globalSetup: ['../tooling/browser.ts', 'test/serve-build.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
