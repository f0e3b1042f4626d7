import { resolve } from 'node:path';
import { defineProject } from 'vitest/config';
import { bundledCore } from '../../../../../tooling/bundled-core.ts';
import { sharedWorkers } from '../../../../../tooling/shared-workers.ts';
import { resolveToSource } from '../../../../../tooling/source-condition.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder whose React, react-konva and Konva the pages are built with. */
    reactHome: string;
    reactMajor: string;
    bundles: string;
  }
}

/** The browser tests, on the React that is installed in `home`. */
export function browserProject(name: string, home: string) {
  return defineProject({
    ...resolveToSource,
    plugins: [bundledCore()],
    test: {
      ...sharedWorkers,
      name,
      include: ['test/browser/*.test.ts'],
      globalSetup: ['../../tooling/browser.ts', 'test/browser/harness/build.ts'],
      provide: {
        reactHome: resolve(import.meta.dirname, '../../..', home),
        reactMajor: name.slice(-2),
      },
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000 } },
    },
  });
}
