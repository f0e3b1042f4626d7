import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { PART_NAMES } from '../../scripts/parts.ts';

export type Files = Record<string, string | Buffer | ((response: ServerResponse) => void)>;

export const built = (name: string) => readFileSync(join(inject('embedFolder'), name), 'utf8');

const TYPES: Record<string, string> = { js: 'text/javascript', json: 'application/json' };

/** A web server for one test. Like many, it names no encoding. */
export async function serve(files: Files, headers: Record<string, string> = {}) {
  const all: Files = {
    ...Object.fromEntries(['carom.js', ...PART_NAMES].map((name) => [`/${name}`, built(name)])),
    ...files,
  };
  const server = createServer(({ url = '' }, response) => {
    const file = all[url] ?? all[url.replace(/\.js\?\w+$/, '.js')];
    if (typeof file === 'function') return file(response);
    const status = file !== undefined ? 200 : url === '/favicon.ico' ? 204 : 404;
    const type = TYPES[url.split('?')[0]?.split('.').at(-1) ?? ''] ?? 'text/html';
    response.writeHead(status, { 'content-type': type, ...headers }).end(file);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
