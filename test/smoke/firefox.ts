import { EventEmitter, once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findProgram } from '../../build/browsers.js';
import { temporaryFolder } from '../support/cli.ts';
import { runForTest, whenStarted } from './process.ts';

// Firefox picks a free port, and looks up no host of its own accord.
const PREFERENCES = 'user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);';

/**
 * Starts Firefox, and gives a function that sends it a WebDriver command. This speaks Marionette,
 * the protocol built into Firefox, since Debian has no geckodriver to translate.
 */
export async function startFirefox() {
  const profile = temporaryFolder();
  writeFileSync(join(profile, 'user.js'), PREFERENCES);
  const flags = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  runForTest(findProgram('firefox', 'firefox-esr'), flags);
  const socket = await whenStarted(async () => {
    const port = readFileSync(join(profile, 'MarionetteActivePort'), 'utf8');
    const attempt = connect(Number(port), '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  });
  onTestFinished(() => void socket.destroy());

  const messages = messagesFrom(socket);
  await once(messages, 'message'); // Firefox's greeting.
  let lastId = 0;
  async function send(command, parameters = {}) {
    const json = JSON.stringify([0, ++lastId, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [[, , failure, result]] = await once(messages, 'message');
    if (failure) throw new Error(`${failure.error}: ${failure.message}`);
    return result && 'value' in result ? result.value : result;
  }
  const { capabilities } = await send('NewSession');
  return { send, version: capabilities.browserVersion };
}

/** Each message is its length in bytes, a colon, and JSON. */
function messagesFrom(socket) {
  const messages = new EventEmitter();
  let unread = Buffer.alloc(0);
  socket.on('data', (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(':') + 1;
    const end = start + parseInt(unread.toString('utf8', 0, start));
    // One command is sent at a time, so no second message can follow in the same chunk.
    if (start === 0 || unread.length < end) return;
    const message = JSON.parse(unread.toString('utf8', start, end));
    unread = unread.subarray(end);
    messages.emit('message', message);
  });
  return messages;
}
