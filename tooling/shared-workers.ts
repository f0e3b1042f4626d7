import { join } from 'node:path';

/** Test settings under which a worker runs many files, and so loads Vitest and Playwright once. */
export const sharedWorkers = {
  isolate: false,
  setupFiles: [join(import.meta.dirname, 'fresh-modules.ts')],
};
