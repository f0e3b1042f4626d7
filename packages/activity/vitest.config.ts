import { defineProject } from 'vitest/config';
import { sharedWorkers } from '../../tooling/shared-workers.ts';
import { resolveToSource } from '../../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  test: {
    ...sharedWorkers,
    name: 'activity',
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
  },
});
