import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { type AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/errors.ts';

const HOST = '127.0.0.1';
const USUAL_PORT = 4173;
const SITE = fileURLToPath(new URL('../../site', import.meta.url));
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

/** Read once, so that no request ever becomes a path on disk. */
function loadFiles(folder: string): Map<string, Buffer> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((file) => join(file.parentPath, file.name));
  return new Map(
    paths.map((path) => [`/${relative(folder, path).replaceAll(sep, '/')}`, readFileSync(path)]),
  );
}

function siteServer(folder: string): Server {
  const files = loadFiles(folder);
  return createServer((request, response) => {
    const [address] = (request.url ?? '').split('?');
    const path = address === '/' ? '/index.html' : address;
    const file = files.get(path);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (!file) {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    } else {
      response.writeHead(200, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Length': file.length,
        'Cache-Control': 'no-cache',
        'X-Content-Type-Options': 'nosniff',
      });
      response.end(file);
    }
  });
}

export async function serveCommand(port: number | undefined): Promise<void> {
  const server = siteServer(SITE);
  const listen = (on: number): Promise<unknown> => once(server.listen(on, HOST), 'listening');
  try {
    await listen(port ?? USUAL_PORT);
  } catch (error) {
    if (port === undefined) {
      await listen(0);
    } else {
      const { code, message } = error as NodeJS.ErrnoException;
      const cause = code === 'EADDRINUSE' ? 'it is in use' : message;
      throw new InputError(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`);
    }
  }
  console.log(`Mazebreak is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}
