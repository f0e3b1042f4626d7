import { defineProject } from 'vitest/config';
import { bundledCore } from '../../tooling/bundled-core.ts';
import { sharedWorkers } from '../../tooling/shared-workers.ts';
import { resolveToSource } from '../../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  plugins: [bundledCore()],
  test: {
    ...sharedWorkers,
    name: 'site',
    include: ['test/site/*.test.ts'],
    globalSetup: ['../../tooling/browser.ts', 'test/site/serve-build.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
