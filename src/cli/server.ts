import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../core/errors.ts';

const HOST = '127.0.0.1';
const USUAL_PORT = 4173;
/** Tried in turn, so that a second start lands where the last one saved its mazes. 0 is any free port. */
const SPARE_PORTS = [4174, 4175, 4176, 0];
const SITE = fileURLToPath(new URL('../../site', import.meta.url));

function siteServer(): Server {
  // In `dev` mode sirv looks at the disk for each request, so a new build cannot leave it with stale files.
  const serve = sirv(SITE, { dev: true });
  return createServer((request, response) => {
    // The page asks for no ranges, and sirv throws on one that runs backward.
    delete request.headers.range;
    response.setHeader('Cache-Control', 'no-cache').setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method === 'GET' || request.method === 'HEAD') serve(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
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
  const server = siteServer();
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
