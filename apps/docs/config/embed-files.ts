import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RspressPlugin } from '@rspress/core';
import { build } from 'vite';
import {
  bundle,
  bundleAll,
  bundleFiles,
  SCRIPT_NAMES,
} from '../../../packages/embed/scripts/bundle.ts';
import { PART_NAMES } from '../../../packages/embed/scripts/parts.ts';
import { resolveToSource } from '../../../tooling/source-condition.ts';
import { BUILD_TARGET } from '../../../tooling/targets.ts';
import { OUT_DIR, SITE_DIR } from './paths.ts';

const PAGE_DIR = join(SITE_DIR, 'src/embed-page');

/** The embed page stands outside the site's theme, whose fonts and storage a sandbox forbids. */
export async function embedPage(
  base: string,
  root = PAGE_DIR,
  script = 'carom.js',
): Promise<string> {
  const result = await build({
    ...resolveToSource,
    configFile: false,
    root,
    logLevel: 'warn',
    build: {
      write: false,
      target: BUILD_TARGET,
      lib: { entry: 'main.ts', formats: ['iife'], name: 'page' },
      // 'use client' means nothing in a bundle for the browser.
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
  });
  const [built] = [result].flat();
  if (!built || !('output' in built)) throw new Error('The embed page gave no script');
  return readFileSync(join(PAGE_DIR, 'page.html'), 'utf8')
    .replace('%BASE%carom.js', base + script)
    .replace('/* main.ts */', () => built.output[0].code);
}

/** Adds the embed's scripts and page to the site. All are built from source when asked for. */
export function embedFiles(base: string): RspressPlugin {
  return {
    name: 'carom-embed-files',
    builderConfig: {
      server: {
        setup({ action, server }) {
          if (action !== 'dev') return;
          server.middlewares.use((request, response, next) => {
            const [path = ''] = (request.url ?? '').split('?');
            const name = path.startsWith(base) ? path.slice(base.length) : '';
            const send = (type: string) => (text: string) =>
              response.setHeader('content-type', `${type}; charset=utf-8`).end(text);
            const script = SCRIPT_NAMES.find((known) => known === name);
            if (script) bundle(script).then(send('text/javascript'), next);
            else if (PART_NAMES.some((part) => part === name))
              bundleFiles().then((files) => send('text/javascript')(files[name] ?? ''), next);
            else if (/^embed(\.html|\/)?$/.test(name))
              embedPage(base).then(send('text/html'), next);
            else next();
          });
        },
      },
    },
    async afterBuild(_config, isProduction) {
      if (!isProduction) return;
      const page = await embedPage(base);
      const files = { 'embed.html': page, 'embed/index.html': page, ...(await bundleAll()) };
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(OUT_DIR, name)), { recursive: true });
        writeFileSync(join(OUT_DIR, name), text);
      }
    },
  };
}
