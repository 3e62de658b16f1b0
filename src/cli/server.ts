import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { type AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/errors.ts';

const HOST = '127.0.0.1';
const USUAL_PORT = 4173;
/** Tried in turn, so that a second start lands where the last one saved its mazes. 0 is any free port. */
const SPARE_PORTS = [4174, 4175, 4176, 0];
const SITE = fileURLToPath(new URL('../../site', import.meta.url));
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.wasm': 'application/wasm',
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

const addressAt = (port: number): string => `http://${HOST}:${port}/`;

/** Gives null once the server listens, or else why it cannot. */
async function tryPort(server: Server, port: number): Promise<string | null> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return null;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'EADDRINUSE' ? 'it is in use' : message;
  }
}

async function trySparePorts(server: Server): Promise<boolean> {
  for (const port of SPARE_PORTS) if ((await tryPort(server, port)) === null) return true;
  return false;
}

export async function serveCommand(port: number | undefined): Promise<void> {
  const server = siteServer(SITE);
  const wanted = port ?? USUAL_PORT;
  const cause = await tryPort(server, wanted);
  const refusal = `Cannot serve on port ${wanted}: ${cause}.`;
  if (cause !== null && (port !== undefined || !(await trySparePorts(server))))
    throw new InputError(`${refusal} Choose another with --port.`);

  console.log(`Mazebreak is at ${addressAt((server.address() as AddressInfo).port)}`);
  if (cause === null) return;
  console.error(
    [
      `The usual port, ${USUAL_PORT}, could not be used: ${cause}.`,
      'A browser keeps saved mazes apart for each port, so Saved may look empty here.',
      `The mazes that you saved before are still at ${addressAt(USUAL_PORT)}`,
      'If Mazebreak is running there, open that. Otherwise free the port and start again.',
      'To move mazes between the two, use Back up and Restore in Saved.',
    ].join('\n'),
  );
}
