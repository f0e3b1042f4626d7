import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { progressReporter } from './tooling/progress-reporter.ts';

export default defineConfig({
  test: {
    projects: ['{.storybook,bench,tooling,apps/*,packages/*}/vitest*.config.ts'],
    // Browser tests often wait for a frame or a timer, so on few cores one more worker fills the gaps.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    reporters: ['default', progressReporter()],
  },
});
