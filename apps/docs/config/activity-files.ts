import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RspressPlugin } from '@rspress/core';
import { PARTS_FILE } from '../src/packed-lesson/parts.ts';
import { embedPage } from './embed-files.ts';
import { lessonParts } from './packed-lessons.ts';
import { isWanted } from './page-filter.ts';
import { OUT_DIR, SITE_DIR } from './paths.ts';

/** Adds the student's page, and the parts of packed lessons. Both are built from source when asked for. */
export function activityFiles(base: string): RspressPlugin {
  const page = (): Promise<string> =>
    embedPage(base, join(SITE_DIR, 'src/activity-page'), 'carom-activity.js');
  const makers = new Map([
    ['activity.html', page],
    [PARTS_FILE, lessonParts],
  ]);
  return {
    name: 'carom-activity-files',
    builderConfig: {
      server: {
        setup({ action, server }) {
          if (action !== 'dev') return;
          server.middlewares.use((request, response, next) => {
            const name = (request.url ?? '').replace(/\?.*/, '').slice(base.length);
            const type = `${name === PARTS_FILE ? 'application/json' : 'text/html'}; charset=utf-8`;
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
      // Only the page that packs lessons needs their parts, which are slow to build.
      if (!isWanted('/homework')) makers.delete(PARTS_FILE);
      for (const [name, make] of makers) writeFileSync(join(OUT_DIR, name), await make());
    },
  };
}
