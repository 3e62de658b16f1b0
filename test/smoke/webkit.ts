import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { runForTest, whenStarted } from './process.ts';

const PATHS = {
  ExecuteScript: 'execute/sync',
  Navigate: 'url',
  PerformActions: 'actions',
  Refresh: 'refresh',
  SetWindowRect: 'window/rect',
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK on a virtual screen, and gives a function that sends it a WebDriver command. */
export async function startWebKit() {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
  runForTest('xvfb-run', [...screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`]);

  async function request(method, path, body) {
    const address = `http://127.0.0.1:${port}/${path}`;
    const { value } = await (await fetch(address, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await whenStarted(() => request('GET', 'status'));
  const { sessionId, capabilities } = await request('POST', 'session', { capabilities: {} });
  onTestFinished(() => request('DELETE', `session/${sessionId}`));
  return {
    send: (command, parameters = {}) =>
      request('POST', `session/${sessionId}/${PATHS[command]}`, parameters),
    version: capabilities.browserVersion,
  };
}
