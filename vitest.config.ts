import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { projects: ['{.storybook,tooling,apps/*,packages/*}/vitest*.config.ts'] },
});
