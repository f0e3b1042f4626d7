import { defineProject } from 'vitest/config';
import { resolveToSource } from '../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  test: { name: 'bench', include: ['test/*.test.ts'], testTimeout: 60_000 },
});
