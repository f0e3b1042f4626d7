import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { progressReporter } from '../progress-reporter.ts';

function project(name: string, file: string, provide: object = {}): TestProjectInlineConfiguration {
  const timeouts = {
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  };
  return { test: { name, include: [`test/${file}.test.ts`], provide, ...timeouts } };
}

// Apart from `npm test`, since it installs from the network.
export default defineConfig({
  root: import.meta.dirname,
  test: {
    globalSetup: ['../browser.ts', 'test/clone.ts'],
    // Much of an install is waiting.
    maxWorkers: 3,
    reporters: ['default', progressReporter()],
    projects: [
      ...['a git URL', 'tarballs'].map((way) => project(way, 'apps', { way })),
      project('hosting', 'hosting'),
      project('recipes', 'recipes'),
    ],
  },
});
