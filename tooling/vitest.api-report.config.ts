import { defineProject } from 'vitest/config';

export default defineProject({
  test: { name: 'api-report', include: ['test/api-report.test.ts'] },
});
