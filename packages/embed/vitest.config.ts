import { defineProject } from 'vitest/config';
import { bundledCore } from '../../tooling/bundled-core.ts';
import { sharedWorkers } from '../../tooling/shared-workers.ts';
import { resolveToSource } from '../../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  plugins: [bundledCore()],
  test: {
    ...sharedWorkers,
    name: 'embed',
    include: ['test/*.test.ts'],
    globalSetup: ['../../tooling/browser.ts', 'test/harness/build.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
