import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RspressPlugin } from '@rspress/core';
import { embedPage } from './embed-files.ts';
import { lessonsScript } from './packed-lessons.ts';
import { isWanted } from './page-filter.ts';
import { OUT_DIR, SITE_DIR } from './paths.ts';

/** Adds the student's page, and the script of packed lessons. Both are built from source when asked for. */
export function activityFiles(base: string): RspressPlugin {
  const page = (): Promise<string> =>
    embedPage(base, join(SITE_DIR, 'src/activity-page'), 'carom-activity.js');
  const makers = new Map([
    ['activity.html', page],
    ['carom-lessons.js', lessonsScript],
  ]);
  return {
    name: 'carom-activity-files',
    builderConfig: {
      server: {
        setup({ action, server }) {
          if (action !== 'dev') return;
          server.middlewares.use((request, response, next) => {
            const name = (request.url ?? '').replace(/\?.*/, '').slice(base.length);
            const type = `text/${name.endsWith('.js') ? 'javascript' : 'html'}; charset=utf-8`;
            const make = makers.get(name);
            if (make)
              make().then((text) => response.setHeader('content-type', type).end(text), next);
            else next();
          });
        },
      },
    },
    async afterBuild(_config, isProduction) {
      if (!isProduction) return;
      // Only the page that packs lessons needs their script, which is slow to build.
      if (!isWanted('/homework')) makers.delete('carom-lessons.js');
      for (const [name, make] of makers) writeFileSync(join(OUT_DIR, name), await make());
    },
  };
}
