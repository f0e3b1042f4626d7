import { defineProject } from 'vitest/config';
import { resolveToSource } from './source-condition.ts';

export default defineProject({
  ...resolveToSource,
  test: { name: 'tooling', include: ['test/*.test.ts'], testTimeout: 120_000 },
});
