import { defineProject } from 'vitest/config';
import { resolveToSource } from '../../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  test: { name: 'react', include: ['test/node/**/*.test.{ts,tsx}'], testTimeout: 120_000 },
});
