import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, mergeConfig } from 'vite';
import type { TestProject } from 'vitest/node';
import { resolveToSource } from '../../../../../tooling/source-condition.ts';

/** Bundles the test pages for a browser and for a server, with React's warnings left in. */
export default async function setup(project: TestProject) {
  const outDir = await mkdtemp(join(tmpdir(), 'carom-pages-'));
  const shared = mergeConfig(resolveToSource, {
    configFile: false,
    logLevel: 'error',
    root: project.getProvidedContext().reactHome,
    resolve: { dedupe: ['react', 'react-dom', 'react-konva', 'konva'] },
    define: { 'process.env.NODE_ENV': '"development"' },
    ssr: { noExternal: true },
    build: { outDir, emptyOutDir: false, minify: false },
  });
  const entry = join(import.meta.dirname, 'client.tsx');
  const lib = { entry, name: 'pages', formats: ['iife'], fileName: () => 'client.js' };
  await build(mergeConfig(shared, { build: { lib } }));
  const ssr = join(import.meta.dirname, 'server.tsx');
  const rolldownOptions = { output: { entryFileNames: 'server.mjs' } };
  await build(mergeConfig(shared, { build: { ssr, rolldownOptions } }));

  project.provide('bundles', outDir);
  return () => rm(outDir, { recursive: true });
}
