import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { RspressPlugin } from '@rspress/core';
import { OUT_DIR } from './paths.ts';

/** Copies `page.html` to `page/index.html`, so that the address `page` works on any static host. */
export function folderPages(): RspressPlugin {
  let routes: string[] = [];
  return {
    name: 'carom-folder-pages',
    routeGenerated(generated) {
      const all = generated.map(({ routePath }) => routePath);
      routes = all.filter((route) => !route.endsWith('/') && !all.includes(`${route}/`));
    },
    afterBuild(_config, isProduction) {
      if (!isProduction) return;
      for (const route of routes) {
        cpSync(join(OUT_DIR, `${route}.html`), join(OUT_DIR, route, 'index.html'));
      }
    },
  };
}
