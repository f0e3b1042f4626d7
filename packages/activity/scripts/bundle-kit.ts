// Replaces dist/kit.js with a bundle, so that the headless entry runs with neither the kit nor React.
import { resolve } from 'node:path';
import { build } from 'vite';
import { resolveToSource } from '../../../tooling/source-condition.ts';
import { BUILD_TARGET } from '../../../tooling/targets.ts';

await build({
  ...resolveToSource,
  configFile: false,
  root: resolve(import.meta.dirname, '..'),
  logLevel: 'warn',
  build: {
    emptyOutDir: false,
    minify: false,
    target: BUILD_TARGET,
    lib: { entry: 'src/kit.ts', formats: ['es'], fileName: 'kit' },
    rolldownOptions: { external: ['@carom/core'] },
  },
});
