import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { projects: ['{.storybook,bench,tooling,apps/*,packages/*}/vitest*.config.ts'] },
});
