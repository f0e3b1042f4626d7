import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

export interface Served {
  readonly url: string;
  readonly close: () => void;
}

/** Serves a folder under a base path, on a free port of this machine. */
export async function serve(folder: string, base: string = '/'): Promise<Served> {
  const files = sirv(folder, { maxAge: 3600 });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      files(request, response);
    } else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server has no port');
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}
