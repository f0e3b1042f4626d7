import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';
import type { TestProject } from 'vitest/node';
import { REPOSITORY_DIR, SITE_DIR } from '../../config/paths.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    site: { url: string; folder: string };
  }
}

// Not the root, so that an address which forgets the base path is a broken one.
const BASE = '/course/carom/';

/** Builds the site as `npm run build` does, into a folder of its own, and serves it. */
export default async function serveBuild(project: TestProject) {
  const root = await mkdtemp(join(tmpdir(), 'carom-site-'));
  const folder = join(root, BASE);
  const bins = [SITE_DIR, REPOSITORY_DIR].map((dir) => join(dir, 'node_modules', '.bin'));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VITEST|TEST$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [...bins, process.env.PATH].join(delimiter),
    CAROM_BASE: BASE,
    CAROM_OUT_DIR: folder,
  };
  await promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
    cwd: SITE_DIR,
    env,
  });

  const server = createServer(sirv(root)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server has no port');
  project.provide('site', { url: `http://127.0.0.1:${address.port}${BASE}`, folder });

  return async () => {
    server.closeAllConnections();
    server.close();
    await rm(root, { recursive: true });
  };
}
