import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, inject } from 'vitest';

const script = readFileSync(join(inject('bundles'), 'client.js'));
let page = { html: '', headers: {} };

// A real server, since a tab with routes keeps no cache and would compile the script at every load.
const server = createServer(({ url }, response) => {
  if (url === '/')
    response.writeHead(200, { 'content-type': 'text/html', ...page.headers }).end(page.html);
  else if (url === '/client.js')
    response
      .writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'max-age=3600' })
      .end(script);
  else response.writeHead(404).end();
}).listen(0, '127.0.0.1');
const listening = once(server, 'listening');
afterAll(() => server.close().closeAllConnections());

/** Serves a page beside the test pages' script, in place of the last one. */
export async function addressOf(html: string, headers: Record<string, string> = {}) {
  page = { html, headers };
  await listening;
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
