import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { PYTHON_FOLDER } from '../../build/python-plugin.js';
import { BIN, mazebreak } from '../support/cli.ts';

let server, address;

beforeAll(async () => {
  server = spawn(process.execPath, [BIN, '--port', '0']);
  const [line] = await once(server.stdout, 'data');
  address = new URL(/http:\S+/.exec(line.toString())[0]);
});
afterAll(() => server.kill());

/** Sends the path as it is written, where `fetch` would tidy it first. */
async function statusOf(path, options) {
  const sent = request({ host: address.hostname, port: address.port, path, ...options }).end();
  const [response] = await once(sent, 'response');
  return response.resume().statusCode;
}

it('serves the page and its script on loopback', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  const page = await (await fetch(new URL('?embed=1', address))).text();
  const script = await fetch(new URL(/src="(.*?)"/.exec(page)[1], address));
  expect(script.headers.get('content-type')).toContain('text/javascript');
});

it('serves Python, with the types that a browser insists on', async () => {
  for (const [name, type] of [
    ['pyodide.mjs', 'text/javascript'],
    ['pyodide.asm.wasm', 'application/wasm'],
  ]) {
    const { headers, body } = await fetch(new URL(PYTHON_FOLDER + name, address));
    await body.cancel();
    expect(headers.get('content-type')).toBe(type);
  }
});

it.each(['/../lib/index.js', '/%2e%2e/%2e%2e/package.json', '/assets', '/%', '/constructor'])(
  'answers %s with 404',
  async (path) => expect(await statusOf(path)).toBe(404),
);

it('only reads', async () => expect(await statusOf('/', { method: 'POST' })).toBe(405));

it('outlives a range that runs backward', async () => {
  expect(await statusOf('/', { headers: { Range: 'bytes=9-2' } })).toBe(200);
});

it('names a port that is taken', () => {
  const { status, stderr } = mazebreak(`--port ${address.port}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('it is in use')]);
});

it('says where the saved mazes are when its usual port is busy', async () => {
  const holder = createServer().listen(4173, '127.0.0.1');
  // If another program has the port, it is just as busy.
  await once(holder, 'listening').catch(() => {});
  const second = spawn(process.execPath, [BIN]);
  onTestFinished(() => {
    second.kill();
    holder.close();
  });
  const said = { stdout: '', stderr: '' };
  for (const name of Object.keys(said)) second[name].on('data', (text) => (said[name] += text));
  await expect
    .poll(() => said, { timeout: 30_000 })
    .toEqual({
      stdout: expect.stringMatching(/^Mazebreak is at http:\/\/127\.0\.0\.1:(?!4173\/)\d+\/\n$/),
      stderr: expect.stringMatching(/4173.*it is in use.*still at http:\/\/127\.0\.0\.1:4173\//s),
    });
});
