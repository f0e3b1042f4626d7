import { resolve } from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';

const ENTRY = normalizePath(resolve(import.meta.dirname, '../packages/core/src/index.ts'));

/**
 * Gives tests the core as one module. Between modules Vitest reads each import through a getter,
 * which slows the solver. A test that imports a private file gets its own copy of it.
 */
export function bundledCore(): Plugin {
  return {
    name: 'carom-bundled-core',
    enforce: 'pre',
    async load(id) {
      if (id !== ENTRY) return null;
      const result = await build({
        configFile: false,
        logLevel: 'error',
        build: { write: false, ssr: ENTRY, sourcemap: 'hidden', outDir: resolve(ENTRY, '..') },
      });
      const [built] = [result].flat();
      if (!built || !('output' in built)) throw new Error('The core gave no bundle');
      const [{ code, map, moduleIds }] = built.output;
      for (const file of moduleIds) this.addWatchFile(file);
      return { code, map };
    },
  };
}
