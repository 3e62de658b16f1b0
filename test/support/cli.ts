import { Readable } from 'node:stream';
import { run } from '../../dist/lib/cli/program.js';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DATA } from './mazes.ts';
import { ROOT } from './site.ts';

export const BIN = join(ROOT, 'dist/lib/cli/main.js');

/** Runs the built command in the folder of sample inputs. */
export function mazebreak(args, input = '') {
  const words = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], {
    cwd: join(DATA, 'inputs'),
    encoding: 'utf8',
    input,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** The same in this process, which spares the start of Node. `signal` stands for Ctrl-C. */
export async function command(args, input = '', signal = new AbortController().signal) {
  const words = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
  let [stdout, stderr] = ['', ''];
  const status = await run(words, {
    input: Readable.from([Buffer.from(input)]),
    print: (text) => (stdout += text),
    warn: (text) => (stderr += text),
    showProgress() {},
    catchInterruption: () => signal,
  });
  return { status, stdout, stderr };
}

/** What a command prints with --json. */
export async function jsonOf(args, input = '') {
  const { stdout, stderr } = await command(
    Array.isArray(args) ? [...args, '--json'] : `${args} --json`,
    input,
  );
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mazebreak-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
