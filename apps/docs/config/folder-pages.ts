import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { RspressPlugin } from '@rspress/core';
import { OUT_DIR } from './paths.ts';

/** Copies `page.html` to `page/index.html`, so that the address `page` works on any static host. */
export function folderPages(): RspressPlugin {
  let routes: string[] = [];
  return {
    name: 'carom-folder-pages',
    routeGenerated(generated) {
      routes = generated.map(({ routePath }) => routePath).filter((route) => !route.endsWith('/'));
    },
    afterBuild(_config, isProduction) {
      if (!isProduction) return;
      for (const route of routes) {
        const copy = join(OUT_DIR, route, 'index.html');
        if (!existsSync(copy)) cpSync(join(OUT_DIR, `${route}.html`), copy);
      }
    },
  };
}
