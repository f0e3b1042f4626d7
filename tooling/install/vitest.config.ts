import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since it installs from the network.
export default defineConfig({
  root: import.meta.dirname,
  test: {
    name: 'install',
    include: ['test/*.test.ts'],
    globalSetup: 'test/clone.ts',
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
