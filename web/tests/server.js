// A web server with the built site in a folder.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** @param {string} name */
export const setting = (name) =>
  process.env[name] ?? assert.fail(`${name} is not set; run ../test`);

const FOLDER = '/some/folder/';
/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** Serves `site.root`, which a test may change. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', site.url);
    const name = pathname.slice(FOLDER.length) || 'index.html';
    const body = await readFile(join(site.root, name)).catch(() => undefined);
    if (!body || !pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    // As GitHub Pages does.
    response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=600' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const site = {
    root: setting('SITE'),
    url: `http://127.0.0.1:${port}${FOLDER}`,
    stop: () => server.close().closeAllConnections(),
  };
  return site;
}
