import { defineProject } from 'vitest/config';
import { resolveToSource } from '../../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  test: { name: 'activity', include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
