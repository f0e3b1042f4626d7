import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { progressReporter } from './tooling/progress-reporter.ts';

export default defineConfig({
  test: {
    projects: ['{.storybook,bench,tooling,apps/*,packages/*}/vitest*.config.ts'],
    // Vitest leaves one core free, which of two is half.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    reporters: ['default', progressReporter()],
  },
});
