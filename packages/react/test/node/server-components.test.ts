import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { SOURCE_CONDITION } from '../../../../tooling/source-condition.ts';
import { BALL_ARC_SCENE, sceneToSvg } from '../../src/index.ts';

// What a server-component framework does: a client module's exports become names that cannot run.
const clientReferences: Plugin = {
  name: 'client-references',
  enforce: 'pre',
  transform(code) {
    if (!code.startsWith("'use client'")) return null;
    return Array.from(
      code.matchAll(/^export (?:(?:async )?function|const|class) (\w+)/gm),
      ([, name]) =>
        `export const ${name} = () => { throw new Error('${name} ran on the server'); };`,
    ).join('\n');
  },
};

test('under React’s server-component build, the kit loads and sceneToSvg still works', async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'carom-server-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [clientReferences],
    ssr: { noExternal: true, resolve: { conditions: [SOURCE_CONDITION, 'react-server'] } },
    build: {
      outDir,
      emptyOutDir: false,
      ssr: join(import.meta.dirname, '../../src/index.ts'),
      rolldownOptions: { output: { entryFileNames: 'kit.mjs' } },
    },
  });
  const script = `import('./kit.mjs').then((kit) => process.stdout.write(kit.sceneToSvg(kit.BALL_ARC_SCENE)))`;
  const svg = execFileSync(process.execPath, ['-e', script], { cwd: outDir, encoding: 'utf8' });
  expect(svg).toBe(sceneToSvg(BALL_ARC_SCENE));
});
