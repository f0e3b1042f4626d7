import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview, type InlineConfig } from 'vite';
import type { Entries } from './released.ts';

/**
 * Builds the page for production, and serves it while `visit` runs. It uses the packages' own builds,
 * unless `entries` names others. React and Konva are the same either way.
 */
export async function withPage<Result>(
  entries: Entries,
  visit: (url: string) => Promise<Result>,
): Promise<Result> {
  const outDir = await mkdtemp(join(tmpdir(), 'carom-bench-'));
  const config = {
    root: fileURLToPath(new URL('./page', import.meta.url)),
    configFile: false,
    logLevel: 'error',
    resolve: { alias: entries, dedupe: ['react', 'react-dom', 'react-konva', 'konva'] },
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  } satisfies InlineConfig;
  // Vite would keep any other value, and bundle React's development build.
  process.env.NODE_ENV = 'production';
  try {
    await build(config);
    const server = await preview(config);
    try {
      const url = server.resolvedUrls?.local[0];
      if (!url) throw new Error('The server of the benchmark page has no address');
      return await visit(url);
    } finally {
      await server.close();
    }
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}
