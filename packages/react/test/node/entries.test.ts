import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { expect, test } from 'vitest';
import { importsOf, readSources } from '../../../../tooling/layers/check.ts';
import { resolveToSource } from '../../../../tooling/source-condition.ts';
import * as exercise from '@carom/react/exercise';
import * as figure from '@carom/react/figure';
import * as presets from '@carom/react/presets';
import * as simulation from '@carom/react/simulation';
import * as svg from '@carom/react/svg';
import * as kit from '@carom/react';

test('the subpaths share out the main entry’s exports', () => {
  const parts = [exercise, figure, presets, simulation, svg].flatMap(Object.keys);
  expect(parts.sort()).toEqual(Object.keys(kit).sort());
  expect([kit.BallMark, kit.ContactMark]).toEqual([kit.Ball, kit.Contact]);
});

test('sceneToSvg reaches no client module, so a server page that calls it ships no script', () => {
  const sources = readSources(['packages/react/src']);
  const reached = new Set(['packages/react/src/entries/svg.ts']);
  for (const file of reached) {
    for (const { name } of importsOf(file, sources.get(file) ?? '')) reached.add(name);
  }
  expect(reached).toContain('packages/react/src/glyphs/sweep.ts');
  const forClient = (name: string) =>
    /^(react|konva)/.test(name) || sources.get(name)?.startsWith("'use client'");
  expect([...reached].filter(forClient)).toEqual([]);
});

/** What a page that uses these exports downloads before its first picture, React aside. */
async function firstDownload(names: string) {
  const [built] = [
    await build({
      ...resolveToSource,
      configFile: false,
      root: join(import.meta.dirname, '../..'),
      logLevel: 'error',
      mode: 'production',
      define: { 'process.env.NODE_ENV': '"production"' },
      oxc: { jsx: { development: false } },
      plugins: [
        {
          name: 'page',
          resolveId: (id) => (id === 'page' ? join(import.meta.dirname, 'page.js') : null),
          load: (id) =>
            id.endsWith('/node/page.js')
              ? `import { ${names} } from '@carom/react'; console.log(${names});`
              : null,
        },
      ],
      build: { write: false, rolldownOptions: { input: 'page', external: /^react(-dom)?($|\/)/ } },
    }),
  ].flat() as Rolldown.RolldownOutput[];
  const chunks = built?.output.filter((file) => file.type === 'chunk') ?? [];
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  const hasKonva = (chunk: Rolldown.OutputChunk) =>
    chunk.moduleIds.some((id) => /node_modules.konva/.test(id));
  expect(chunks.filter(hasKonva).map((chunk) => first.has(chunk))).toEqual([false]);
  return [...first].reduce((sum, { code }) => sum + gzipSync(code).length / 1000, 0);
}

test.each([
  ['BallArcScene', 60],
  ['Figure, Ball', 35],
])(
  'a page with %s first downloads at most %d kB gzipped, and Konva later',
  async (names, limit) => {
    expect(await firstDownload(names)).toBeLessThanOrEqual(limit);
  },
);
