import { defineProject } from 'vitest/config';
import { bundledCore } from '../../tooling/bundled-core.ts';
import { resolveToSource } from '../../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  plugins: [bundledCore()],
  test: {
    isolate: false,
    name: 'react',
    include: ['test/node/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
  },
});
