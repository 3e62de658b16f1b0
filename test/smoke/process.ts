import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { temporaryFolder } from '../support/cli.ts';

/** Runs a program until the test ends, and keeps its files in a temporary folder. */
export function runForTest(program, args) {
  const folder = temporaryFolder();
  const env = { ...process.env, HOME: folder, TMPDIR: folder };
  // In a process group of its own, so that its children end with it.
  const child = spawn(program, args, { env, detached: true, stdio: 'ignore' });
  const exit = once(child, 'exit');
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-Number(child.pid));
    await exit;
  });
}

/** Tries again until a program that is starting up answers. */
export function whenStarted(attempt) {
  return vi.waitFor(attempt, { timeout: 60_000, interval: 200 });
}
